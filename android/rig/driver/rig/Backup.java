package rig;

import android.content.Intent;
import android.net.Uri;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Scenarios that export a backup with the save dialog, and import it into a new installation with
 * the file picker.
 */
final class Backup {
    private static final Path PROJECT = Path.of(System.getProperty("rig.project"));
    private static final String[] FOLDERS = {"files", "external/levels"};
    private static final double BACKUP_TAB_X = 0.775;
    private static final double EXPORT_Y = 0.26;
    private static final double IMPORT_Y = 0.42;
    private static final int OLD_FILE_BYTES = 4_000_000;

    private final File backup = new File(Os.folder("drive"), "backup");
    private final Phone phone = new Phone(Model.PHONE);

    /**
     * Exports a backup. A prepared test backup is imported first, so that the game has every kind
     * of data to export.
     */
    void export() throws IOException {
        openBackupTab();
        choose(IMPORT_Y, "OPEN", PROJECT.resolve("tests/fixtures/progress-2.save").toFile());
        Files.writeString(Path.of("added.txt"), Logcat.await("notice Added"));
        Picture.take(phone, "imported");
        // Make the export overwrite a longer file, to check that none of the old file remains.
        Files.write(backup.toPath(), new byte[OLD_FILE_BYTES]);
        Intent asked = choose(EXPORT_Y, "CREATE", backup);
        String name = asked.getCharSequenceExtra("android.intent.extra.TITLE").toString();
        Os.require(name.startsWith("tiltwing-progress-"), "the dialog suggests a name");
        Logcat.await("notice The file was saved");
        Os.require(backup.length() < OLD_FILE_BYTES, "the old file is replaced");
        Os.require(Os.folder("cache").list().length == 0, "nothing is left in the cache");
    }

    void importAfterReinstalling() throws IOException {
        Map<Path, String> before = stored();
        Os.require(before.size() > 10, "there are many files to restore");
        for (String folder : new String[] {"files", "external"}) {
            Files.move(Path.of(folder), Path.of("uninstalled-" + folder));
        }
        openBackupTab();
        choose(IMPORT_Y, "OPEN", backup);
        Os.require(Logcat.await("notice Added").equals(Files.readString(Path.of("added.txt"))),
                "as much is added as the first time");
        Os.require(stored().equals(before), "every file is back");
    }

    private void openBackupTab() {
        phone.launch();
        Logcat.awaitScreen("title");
        tap(0.95, 0.09);
        Logcat.awaitScreen("settings");
        tap(BACKUP_TAB_X, 0.09);
    }

    /**
     * Taps a row, and answers the system's dialog with this file. Returns the intent that the game
     * sent.
     */
    private Intent choose(double y, String action, File file) {
        phone.activity.started = null;
        tap(0.5, y);
        Wait.until("the system's dialog opens", () -> phone.activity.started != null);
        Intent asked = phone.activity.started;
        Os.require(asked.getAction().endsWith(action + "_DOCUMENT"), "the right dialog opens");
        Intent answer = new Intent();
        answer.data = new Uri(file);
        phone.answerPicker(answer);
        return asked;
    }

    private void tap(double x, double y) {
        Wait.frames(Menus.STILL_SCREEN_FRAMES);
        phone.hands.tap(x, y);
    }

    /**
     * Returns the contents of every stored file, except hidden files and the ".backup" copies that
     * the game keeps of earlier saves.
     */
    private static Map<Path, String> stored() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        for (String folder : FOLDERS) {
            try (Stream<Path> paths = Files.walk(Path.of(folder))) {
                for (Path path : paths.filter(Files::isRegularFile).toList()) {
                    String name = path.getFileName().toString();
                    if (!name.startsWith(".") && !name.endsWith(".backup")) {
                        contents.put(path, Arrays.toString(Files.readAllBytes(path)));
                    }
                }
            }
        }
        return contents;
    }
}
