package dev.waybill.launcher.command;

import dev.waybill.launcher.Settings;
import dev.waybill.servers.Secrets;
import dev.waybill.servers.ServerFailure;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Make a secret and the settings that accept it. They change no file, so they serve any way of running Waybill. */
final class NewSecretCommands {

    private NewSecretCommands() {}

    @Command(name = "new-key", description = "Make an API key, and print the settings that accept it.")
    static final class NewKey implements Runnable {

        @Parameters(index = "0", paramLabel = "NAME", description = "As the audit log will show it.")
        String name = "";

        @Parameters(index = "1", paramLabel = "ROLE", description = "admin, shop, worker or viewer")
        String role = "";

        @Override
        public void run() {
            check(name, role, List.of("admin", "shop", "worker", "viewer"));
            if (List.of("admin", "dashboard", "traffic").contains(name)) {
                throw new ServerFailure("Waybill has a key of its own named " + name + ". Choose another name.");
            }
            var key = Secrets.generate();
            print("key", key, new Settings().key(name, role, key), "both services");
        }
    }

    @Command(name = "new-user", description = "Make a dashboard password, and print the settings that accept it.")
    static final class NewUser implements Runnable {

        @Parameters(index = "0", paramLabel = "NAME", description = "The name to log in with.")
        String name = "";

        @Parameters(index = "1", paramLabel = "ROLE", description = "admin or viewer")
        String role = "";

        @Override
        public void run() {
            check(name, role, List.of("admin", "viewer"));
            var password = Secrets.generate();
            print("password", password, new Settings().user(name, role, password), "the dashboard");
        }
    }

    private static void check(String name, String role, List<String> roles) {
        if (!name.matches("[a-z][a-z0-9-]{0,39}")) {
            throw new ServerFailure("A name is a lower-case letter and up to 39 more letters, digits or hyphens.");
        }
        if (!roles.contains(role)) {
            throw new ServerFailure("The role must be one of " + String.join(", ", roles) + ".");
        }
    }

    /** Only the settings go to standard output, so that they can be appended to a file. */
    private static void print(String kind, String secret, Settings settings, String readers) {
        var lines = SettingsFiles.inUse().linesToAppend(settings);
        System.err.printf("The %s, shown only now: %s%n", kind, secret);
        System.err.printf("It works once its settings are in config/waybill.yml and you have restarted %s.%n", readers);
        System.out.print(lines);
    }
}
