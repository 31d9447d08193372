package rig;

import android.content.Intent;
import android.os.LocaleList;
import java.awt.image.BufferedImage;

/** Scenarios about the system's language, its text size and its fonts. */
final class Languages {
    private static final String[] NAMES = {"翼の道", "하늘길", "طريق السماء", "आकाश मार्ग", "ทางฟ้า"};
    /**
     * The smallest difference between screenshots that counts as a change. Equal screens differ by
     * zero, and a changed word gives far more than this.
     */
    private static final double MIN_CHANGE = 0.02;
    /**
     * How long the picture must stay unchanged to count as finished. This is longer than the delay
     * before the last panel of a level's page fades in.
     */
    private static final long STILL_MILLISECONDS = 300;

    private final Phone phone = new Phone(Model.SHARP_PHONE);

    void names() {
        phone.launch();
        Logcat.awaitScreen("title");
        BufferedImage last = null;
        for (int number = 0; number < NAMES.length; number++) {
            BufferedImage unknown = card(NAMES[number].replaceAll("\\S", "?"), "unknown");
            last = card(NAMES[number], "name-" + number);
            double change = Picture.difference(heading(unknown), heading(last));
            Os.require(change > MIN_CHANGE, NAMES[number] + " shows");
        }
        BufferedImage again = card(NAMES[NAMES.length - 1], "again");
        Os.require(Picture.difference(heading(last), heading(again)) == 0, "only names differ");

        phone.leave();
        Os.CONFIGURATION.fontScale = 1.3f;
        phone.comeBack();
        double growth = Picture.difference(brief(again), brief(settled("large")));
        Os.require(growth > MIN_CHANGE, "the text grows");
        // The game has no Ukrainian, so it should use the player's second language.
        chooseLanguages("uk-UA,de-DE,ja-JP", "de");
        chooseLanguages("ja-JP", "ja");
        settled("japanese");
    }

    private void chooseLanguages(String tags, String expected) {
        phone.leave();
        Os.CONFIGURATION.locales = new LocaleList(tags);
        phone.comeBack();
        Os.require(Logcat.await("language ").equals(expected), tags + " gives " + expected);
    }

    /**
     * Crops a screenshot of a level's page (its card) to the level's name, leaving out everything
     * that fades in.
     */
    private static BufferedImage heading(BufferedImage card) {
        return card.getSubimage(0, 0, card.getWidth() / 3, card.getHeight() / 6);
    }

    /**
     * Crops a screenshot of a level's page (its card) to the level's description. The heading is
     * left out, because it does not grow with the text size.
     */
    private static BufferedImage brief(BufferedImage card) {
        int height = card.getHeight();
        return card.getSubimage(0, height * 2 / 3, card.getWidth() / 2, height / 6);
    }

    private BufferedImage card(String name, String picture) {
        Intent intent = new Intent("android.intent.action.SEND")
                .putExtra("android.intent.extra.TEXT", "format = 2\nname = '" + name + "'");
        Os.onMain(() -> phone.activity.performNewIntent(intent));
        Logcat.await("screen level");
        return settled(picture);
    }

    /** Waits until the picture has stopped changing, and returns a screenshot. */
    private BufferedImage settled(String name) {
        BufferedImage before;
        BufferedImage now = Picture.take(phone, name);
        do {
            before = now;
            Wait.milliseconds(STILL_MILLISECONDS);
            Wait.frames(1);
            now = Picture.take(phone, name);
        } while (Picture.difference(before, now) > 0);
        return now;
    }
}
