package rig;

/**
 * The controls that steer the ship towards the goal arrow.
 *
 * @param steer from -1 for a full tilt to the left, to 1
 * @param brake the fraction of a full tilt backwards
 */
record Steering(double steer, double brake, boolean climb) {
    /** The angle between the nose and the goal, in degrees, at which the player steers fully. */
    private static final double HARDEST_TURN = 30 / 0.7;
    /**
     * The angle between the nose and the goal, in degrees, above which the player brakes to turn
     * tighter.
     */
    private static final double SHARP_TURN = 50;
    private static final double BRAKE = 1 / 3.0;
    /**
     * How far ahead the ship's height is predicted, in seconds, because its vertical speed changes
     * gradually.
     */
    private static final double CLIMB_LEAD = 0.3;

    /** Computes the controls for a tick. The tick must have a goal. */
    static Steering of(Tick tick) {
        double[] goal = tick.vector("goal");
        double[] ship = tick.position();
        double bearing = Math.toDegrees(Math.atan2(goal[1] - ship[1], goal[0] - ship[0]));
        double toTheRight = Math.IEEEremainder(tick.yaw() - bearing, 360);
        return new Steering(Math.max(-1, Math.min(1, toTheRight / HARDEST_TURN)),
                Math.abs(toTheRight) > SHARP_TURN ? BRAKE : 0,
                ship[2] + tick.vector("ship", "velocity")[2] * CLIMB_LEAD < goal[2]);
    }
}
