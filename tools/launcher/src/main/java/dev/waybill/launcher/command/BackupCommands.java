package dev.waybill.launcher.command;

import dev.waybill.launcher.Distribution;
import dev.waybill.launcher.Homes;
import dev.waybill.launcher.backup.BackupFile;
import dev.waybill.launcher.backup.RestoreHome;
import dev.waybill.launcher.backup.TakeBackup;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code backup} and {@code restore}. */
final class BackupCommands {

    private BackupCommands() {}

    @Command(name = "backup", description = "Write the databases, settings and secrets into one file, while all runs.")
    static final class Backup implements Runnable {

        @Parameters(paramLabel = "FILE", description = "A new file, or an earlier backup to replace.")
        Path file = Path.of("");

        @Override
        public void run() {
            var parts = Homes.theOne();
            new TakeBackup(parts.home(), parts.plan()).into(file);
            System.out.printf(
                    "Backed up %s to %s. It holds secrets and customers' data: keep it private.%n",
                    parts.home().root(), file);
        }
    }

    @Command(name = "restore", description = "Fill an empty home from a backup.")
    static final class Restore implements Runnable {

        @Parameters(paramLabel = "FILE", description = "A file that `backup` wrote.")
        Path file = Path.of("");

        @Override
        public void run() {
            var backup = new BackupFile(file);
            var home = Homes.of(backup.isOfDemo());
            var plan = new RestoreHome(home).from(backup);
            EnvFile.write(home, plan);
            System.out.printf("""
                    Restored %s as it was at %s. Start it with `%s %s`.
                    Orders that were open then may have left since. Those that the carrier cannot account for wait in the dashboard, under "Needs attention".
                    """, home.root(), backup.takenAt(), Distribution.command(), Wish.commandOf(plan));
        }
    }
}
