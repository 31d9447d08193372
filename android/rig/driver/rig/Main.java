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
            case "quality" -> new Quality().compare();
            case "interruptions" -> new Lifecycle().interruptions();
            case "endurance" -> new Lifecycle().endurance();
            case "before-kill" -> new Lifecycle().beforeKill();
            case "after-kill" -> new Lifecycle().afterKill();
            case "panic" -> new Lifecycle().panic();
            default -> throw Os.fault("there is no scenario " + arguments[0]);
        }
        Logcat.drain();
        System.out.println("scenario passed");
        // Android ends an app's process like this: no destructors, and no word to its threads.
        Native.kill();
    }
}
