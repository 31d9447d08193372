package rig;

/** Runs one scenario, in the working folder. {@code cargo xtask rig} runs them all. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace();
            throw Os.fault("the thread " + thread.getName() + " crashed");
        });
        switch (arguments[0]) {
            case "phone" -> Flying.controls(Model.PHONE);
            case "tablet" -> Flying.controls(Model.TABLET);
            case "system" -> Flying.system();
            case "bare" -> Flying.bare();
            case "mission" -> Flying.mission();
            case "menus" -> new Menus(Model.PHONE).modes();
            case "worlds" -> new Menus(Model.SHARP_PHONE).worlds();
            case "orientation" -> Flying.orientation();
            case "pad" -> new Controllers().pad();
            case "keyboard" -> new Controllers().keyboard();
            case "diagnostics" -> new Menus(Model.SHARP_PHONE).diagnostics();
            case "muted" -> new Sound().muted();
            case "quality" -> Graphics.quality();
            case "ten-bit" -> Graphics.tenBit();
            case "no-offscreen" -> Graphics.noOffscreen();
            case "old-gpu" -> Graphics.oldGpu();
            case "heat" -> Graphics.heat();
            case "displays" -> new Pacing().displays();
            case "underruns" -> new Sound().underruns();
            case "headphones" -> new Sound().headphones();
            case "focus" -> new Sound().focus();
            case "music" -> new Sound().music();
            case "interruptions" -> new Lifecycle().interruptions();
            case "endurance" -> new Lifecycle().endurance();
            case "before-kill" -> new Lifecycle().beforeKill();
            case "after-kill" -> new Lifecycle().afterKill();
            // The game must save at least every 5 s. Killing it at 5.2 s checks that the first save
            // has been made by then.
            case "first-crash" -> new Lifecycle().beforeCrash(5.2);
            case "second-crash" -> new Lifecycle().afterCrash(8.5);
            case "after-crashes" -> new Lifecycle().afterCrash(0);
            case "make" -> new Sharing().make();
            case "from-browser" -> new Sharing().fromBrowser();
            case "receive" -> new Sharing().receive();
            case "export" -> new Backup().export();
            case "import" -> new Backup().importAfterReinstalling();
            case "names" -> new Languages().names();
            case "panic" -> new Lifecycle().panic();
            default -> throw Os.fault("there is no scenario " + arguments[0]);
        }
        Logcat.drain();
        System.out.println("scenario passed");
        // End the process as Android does, without running destructors or notifying its threads.
        Native.kill();
    }
}
