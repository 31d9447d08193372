package rig;

import java.util.function.Predicate;

/**
 * A simulated player that uses only the sensor and the touch screen. It sees the results in the
 * trace, the game's log of its state after each tick.
 */
final class Player {
    static final int CLIMB_FINGER = 3;
    static final int FIRE_FINGER = 7;
    /** The position of the Play, Continue and Resume buttons, which are all in the same place. */
    static final double MAIN_BUTTON_X = 0.5;
    static final double MAIN_BUTTON_Y = 0.62;

    /** The largest tilt that this player uses, in degrees. */
    private static final double FULL_TILT = 30;

    private final Phone phone;
    private final Hands hands;

    Player(Phone phone) {
        this.phone = phone;
        hands = phone.hands;
    }

    /** Launches the app, taps Play or Continue, and waits for the countdown to end. */
    Tick start() {
        phone.launch();
        Logcat.awaitScreen("title");
        return tapMainButton();
    }

    /** Taps Play, Continue or Resume, and waits for the countdown to end. */
    Tick tapMainButton() {
        Wait.frames(2);
        hands.tap(MAIN_BUTTON_X, MAIN_BUTTON_Y);
        Logcat.awaitScreen("flight");
        Wait.frames(2);
        return until("the flight begins", tick -> true);
    }

    void pause() {
        phone.back();
        Logcat.awaitScreen("pause");
    }

    void climb(boolean held) {
        hands.hold(CLIMB_FINGER, held, 0.25, 0.6);
    }

    void fire(boolean held) {
        hands.hold(FIRE_FINGER, held, 0.88, 0.8);
    }

    /**
     * Waits until the latest tick satisfies {@code holds}, and returns that tick. {@code claim} is
     * the message for a timeout.
     */
    Tick until(String claim, Predicate<Tick> holds) {
        Tick[] seen = new Tick[1];
        Wait.until(claim, () -> {
            seen[0] = Tick.latest();
            return seen[0] != null && holds.test(seen[0]);
        });
        return seen[0];
    }

    /** Waits for {@code seconds} of flight time, and returns the latest tick. */
    Tick after(double seconds) {
        double end = Tick.latest().seconds() + seconds;
        return until("the flight continues", tick -> tick.seconds() >= end);
    }

    /** Follows the goal arrow until one more ring is taken or the flight ends. */
    Tick takeRing() {
        double neutral = hands.pitch;
        double taken = Tick.latest().number("rings_taken");
        Tick last = until("the ship takes a ring", tick -> {
            steerToGoal(tick, neutral);
            return tick.number("rings_taken") > taken;
        });
        stopSteering(neutral);
        return last;
    }

    /** Follows the goal arrow until the flight ends. */
    void flyToEnd() {
        double neutral = hands.pitch;
        until("the flight ends", tick -> {
            steerToGoal(tick, neutral);
            return !Logcat.screen().equals("flight");
        });
        stopSteering(neutral);
    }

    private void stopSteering(double neutral) {
        climb(false);
        hands.roll = 0;
        hands.pitch = neutral;
    }

    private void steerToGoal(Tick tick, double neutral) {
        if (tick.vector("goal") != null) {
            Steering steering = Steering.of(tick);
            hands.roll = steering.steer() * FULL_TILT;
            hands.pitch = neutral + steering.brake() * FULL_TILT;
            climb(steering.climb());
        }
    }
}
