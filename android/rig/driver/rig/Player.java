package rig;

import java.util.function.Predicate;

/** Plays through the sensor and the screen alone, and reads the trace to see what came of it. */
final class Player {
    static final int CLIMB_FINGER = 3;
    static final int FIRE_FINGER = 7;

    /** Degrees of tilt for each degree that the goal lies off the nose, and the most tilt used. */
    private static final double STEERING_GAIN = 0.7;
    private static final double FULL_TILT = 30;
    /** How far ahead the climb is judged, in seconds, because vertical speed eases. */
    private static final double CLIMB_LEAD = 0.3;
    /** With the goal this many degrees off the nose the player brakes, to turn tighter. */
    private static final double SHARP_TURN = 50;
    private static final double BRAKE_TILT = 10;

    private final Phone phone;
    private final Hands hands;

    Player(Phone phone) {
        this.phone = phone;
        hands = phone.hands;
    }

    /** Launches the app, taps Play (or Continue) and waits out the countdown. */
    Tick start() {
        phone.launch();
        Logcat.awaitScreen("title");
        return tapMainButton();
    }

    /** Play, Continue and Resume all sit in the same place, and all lead into a flight. */
    Tick tapMainButton() {
        Wait.frames(2);
        hands.tap(0.5, 0.62);
        Logcat.awaitScreen("flight");
        Wait.frames(2);
        return until("the flight begins", tick -> true);
    }

    void climb(boolean held) {
        hands.hold(CLIMB_FINGER, held, 0.25, 0.6);
    }

    void fire(boolean held) {
        hands.hold(FIRE_FINGER, held, 0.88, 0.8);
    }

    /** The first tick seen of which {@code claim} holds. */
    Tick until(String claim, Predicate<Tick> holds) {
        Tick[] seen = new Tick[1];
        Wait.until(claim, () -> {
            seen[0] = Tick.latest();
            return seen[0] != null && holds.test(seen[0]);
        });
        return seen[0];
    }

    /** The flight, {@code seconds} of its own time from now. */
    Tick after(double seconds) {
        double end = Tick.latest().seconds() + seconds;
        return until("the flight goes on", tick -> tick.seconds() >= end);
    }

    /** Follows the goal arrow until one more ring is taken or the flight ends. */
    Tick takeRing() {
        double neutral = hands.pitch;
        double taken = Tick.latest().number("rings_taken");
        Tick last = until("the ship takes a ring", tick -> {
            steerToGoal(tick, neutral);
            return tick.number("rings_taken") > taken;
        });
        climb(false);
        hands.roll = 0;
        hands.pitch = neutral;
        return last;
    }

    private void steerToGoal(Tick tick, double neutral) {
        double[] goal = tick.vector("goal");
        double[] ship = tick.position();
        if (goal == null) {
            return;
        }
        double bearing = Math.toDegrees(Math.atan2(goal[1] - ship[1], goal[0] - ship[0]));
        double toTheRight = Math.IEEEremainder(tick.yaw() - bearing, 360);
        hands.roll = Math.max(-FULL_TILT, Math.min(FULL_TILT, toTheRight * STEERING_GAIN));
        hands.pitch = neutral + (Math.abs(toTheRight) > SHARP_TURN ? BRAKE_TILT : 0);
        climb(ship[2] + tick.vector("ship", "velocity")[2] * CLIMB_LEAD < goal[2]);
    }
}
