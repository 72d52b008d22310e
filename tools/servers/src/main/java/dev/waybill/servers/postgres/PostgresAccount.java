package dev.waybill.servers.postgres;

import dev.waybill.servers.Command;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The system account that PostgreSQL runs under: the caller's own, except for root, whom PostgreSQL refuses. */
final class PostgresAccount {

    // Every system has this user, so a data folder keeps its owner when packages come and go.
    private static final String USER = "nobody";
    private static final boolean ROOT = Command.run(Command.of("id", "-u")).equals("0");

    private PostgresAccount() {}

    static Path give(Path path) {
        if (!ROOT) {
            return path;
        }
        try {
            var users = path.getFileSystem().getUserPrincipalLookupService();
            return Files.setOwner(path, users.lookupPrincipalByName(USER));
        } catch (IOException e) {
            throw new ServerFailure("Cannot give %s to the user %s".formatted(path, USER), e);
        }
    }

    /** A command that works on a data folder, which must have been given to the account. */
    static ProcessBuilder command(Path data, Path program, Object... arguments) {
        var command = Command.of(program, arguments).directory(data.toFile());
        command.environment().keySet().removeIf(name -> name.startsWith("PG"));
        command.environment().put("LC_ALL", "C");
        if (ROOT) {
            command.command().addAll(0, leastThatReaches(data, program));
        }
        return command;
    }

    /**
     * Root's folders are often closed to others. Instead of opening them to everybody, the server alone keeps the right
     * to pass through, and only where it needs to. Containers withhold the narrower of the two rights.
     */
    private static List<String> leastThatReaches(Path data, Path program) {
        return Stream.of(dropRoot(), keeping("dac_read_search"), keeping("dac_override"))
                .filter(prefix -> {
                    var probe = Command.of("test", "-w", data, "-a", "-x", program);
                    probe.command().addAll(0, prefix);
                    return Command.succeeds(probe);
                })
                .findFirst()
                .orElseThrow(() -> new ServerFailure(
                        "PostgreSQL refuses to run as root, and setpriv could not let the user %s reach %s and %s. Run Waybill as an ordinary user."
                                .formatted(USER, data, program)));
    }

    private static List<String> dropRoot() {
        var group = Command.run(Command.of("id", "-g", USER));
        return List.of("setpriv", "--reuid=" + USER, "--regid=" + group, "--clear-groups");
    }

    private static List<String> keeping(String capability) {
        var prefix = new ArrayList<>(dropRoot());
        prefix.addAll(
                List.of("--securebits=+no_setuid_fixup", "--inh-caps=+" + capability, "--ambient-caps=+" + capability));
        return prefix;
    }
}
