package rig;

import android.content.Context;
import android.media.AudioManager;

/** Scenarios about audio output. On the title screen, the game plays only music. */
final class Sound {
    private static final float AUDIBLE = 0.01f;
    private static final int BURSTS_IN_A_SECOND = 100;

    private final Phone phone = new Phone(Model.SMALL_PHONE);
    private final Player player = new Player(phone);

    /** Checks that the audio buffer starts small, and grows only until the underruns stop. */
    void underruns() {
        launchWithSound();
        Os.require(Native.audioBufferBursts() == 2, "the buffer starts at two bursts");
        for (int needed : new int[] {3, 6}) {
            Native.needAudioBursts(needed);
            peakOver(0.5);
            int bursts = Native.audioBufferBursts();
            Os.require(bursts == needed,
                    "the buffer grows to " + needed + " bursts, not " + bursts);
        }
    }

    /**
     * Checks that unplugging the headphones pauses the flight, and that the sound moves to the
     * loudspeaker.
     */
    void headphones() {
        player.start();
        awaitSound("the game is heard");
        Os.onMain(() -> Context.broadcast("android.media.AUDIO_BECOMING_NOISY"));
        Logcat.awaitScreen("pause");
        phone.back();
        Logcat.awaitScreen("title");
        Native.plugAudio(false);
        Wait.until("the dead stream is stopped", () -> Native.runningAudioStreams() == 0);
        Native.plugAudio(true);
        awaitSound("the game is heard on the new device");

        phone.leave();
        Wait.until("the sound stops", () -> Native.runningAudioStreams() == 0);
        Native.plugAudio(false);
        Native.plugAudio(true);
        phone.comeBack();
        awaitSound("the game is heard on a device that came while it was away");
        Os.require(Os.API == 26 || Native.openAudioStreams() == 1, "dead streams are closed");
    }

    /**
     * Checks that the game is silent during a call, plays again afterwards, and lowers its volume
     * while another app speaks.
     */
    void focus() {
        Os.AUDIO.mode = AudioManager.MODE_IN_CALL;
        phone.launch();
        Logcat.awaitScreen("title");
        requireSilence("the game is silent in a call");
        Os.AUDIO.mode = AudioManager.MODE_NORMAL;
        awaitSound("the game is heard after the call");

        float full = peakOver(3);
        changeFocus(AudioManager.AUDIOFOCUS_LOSS_TRANSIENT_CAN_DUCK);
        float ducked = peakOver(1);
        Os.require(ducked > 0 && ducked < full * 0.4, "it ducks from " + full + ", not " + ducked);
        changeFocus(AudioManager.AUDIOFOCUS_GAIN);
        Wait.until("the volume comes back up", () -> Native.takeAudioPeak() > full * 0.5);
    }

    /** Checks that the player's own music replaces the game's music, whichever started first. */
    void music() {
        Os.AUDIO.otherMusic = true;
        phone.launch();
        Logcat.awaitScreen("title");
        Os.require(Os.AUDIO.otherMusic, "the player's music plays on");
        requireSilence("the game's music is muted");
        player.tapMainButton();
        awaitSound("the engine is still heard");
        Os.AUDIO.mode = AudioManager.MODE_RINGTONE;
        Logcat.awaitScreen("pause");
        Os.AUDIO.mode = AudioManager.MODE_NORMAL;
        phone.back();
        Logcat.awaitScreen("title");
        Os.require(Os.AUDIO.otherMusic, "the player's music still plays");

        phone.leave();
        Wait.until("the sound stops", () -> Native.runningAudioStreams() == 0);
        Os.AUDIO.otherMusic = false;
        phone.comeBack();
        awaitSound("the game's music is back");
        Os.require(Os.AUDIO.holder != null, "the game has taken the focus");

        Os.AUDIO.otherMusic = true;
        changeFocus(AudioManager.AUDIOFOCUS_LOSS);
        requireSilence("the game's music stops");
        Os.require(Os.AUDIO.otherMusic, "the focus is not taken back");
    }

    void muted() {
        player.start();
        player.pause();
        Setting.MUSIC_OFF.choose(phone);
        Setting.EFFECTS_OFF.choose(phone);
        Os.require(Os.AUDIO.holder != null, "the game keeps the focus for its engine");
        Setting.ENGINE_OFF.choose(phone);
        Wait.until("a muted game gives the focus up", () -> Os.AUDIO.holder == null);
    }

    private void launchWithSound() {
        phone.launch();
        awaitSound("the game is heard");
    }

    /** Changes the audio focus, and waits until the game and its mixer have had time to react. */
    private static void changeFocus(int change) {
        Os.onMain(() -> Os.AUDIO.holder.onAudioFocusChange(change));
        Wait.frames(2);
        peakOver(0.2);
    }

    private static void awaitSound(String claim) {
        Native.takeAudioPeak();
        Wait.until(claim, () -> Native.takeAudioPeak() > AUDIBLE);
    }

    private static void requireSilence(String claim) {
        Wait.frames(2);
        peakOver(0.2);
        float peak = peakOver(2);
        Os.require(peak < AUDIBLE / 10, claim + ", not at " + peak);
    }

    /** Returns the loudest sample in the next {@code seconds} of sound. */
    private static float peakOver(double seconds) {
        Native.takeAudioPeak();
        long end = Native.audioBurstsPlayed() + (long) (seconds * BURSTS_IN_A_SECOND);
        Wait.until("the stream plays on", () -> Native.audioBurstsPlayed() >= end);
        return Native.takeAudioPeak();
    }
}
