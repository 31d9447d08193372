package rig;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;

/** Counts of the resources that the process holds, from the kernel, the Java VM and the fakes. */
record Usage(int threads, int files, int globalReferences, int windows, int audioStreams) {
    static Usage now() {
        int globalReferences = countGlobalReferences();
        return new Usage(count("/proc/self/task"), count("/proc/self/fd"), globalReferences,
                Native.windows(), Native.openAudioStreams());
    }

    boolean isWithin(Usage limit) {
        return threads <= limit.threads && files <= limit.files && windows <= limit.windows
                && globalReferences <= limit.globalReferences && audioStreams <= limit.audioStreams;
    }

    private static int count(String folder) {
        return new File(folder).list().length;
    }

    private static int countGlobalReferences() {
        try {
            Object dump = ManagementFactory.getPlatformMBeanServer().invoke(
                    new ObjectName("com.sun.management:type=DiagnosticCommand"), "threadPrint",
                    new Object[] {new String[0]}, new String[] {String[].class.getName()});
            Matcher count = Pattern.compile("JNI global refs: (\\d+)").matcher(dump.toString());
            Os.require(count.find(), "the VM counts its JNI references");
            return Integer.parseInt(count.group(1));
        } catch (JMException error) {
            throw Os.fault("cannot ask the VM: " + error);
        }
    }
}
