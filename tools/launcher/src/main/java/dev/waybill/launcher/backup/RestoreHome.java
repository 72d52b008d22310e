package dev.waybill.launcher.backup;

import dev.waybill.launcher.Distribution;
import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.postgres.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** Fills an empty home from a backup. It works in a folder of its own, so a failure leaves the home empty. */
public final class RestoreHome {

    private final Home home;
    private final Home draft;

    public RestoreHome(Home home) {
        this.home = home;
        this.draft = new Home(home.root().resolve("restoring"));
    }

    public Plan from(BackupFile backup) {
        // Before the lock too, which would leave its file in a folder that is none of ours.
        requireEmpty();
        return Homes.exclusively(home, () -> {
            requireEmpty();
            discardDraft();
            try {
                return fill(backup);
            } finally {
                discardDraft();
            }
        });
    }

    private Plan fill(BackupFile backup) {
        backup.unpackInto(PrivateFiles.createFolder(draft.root()));
        var stored = Plan.read(draft).orElseThrow(() -> backup.damaged("it holds no secrets"));
        if (Files.notExists(draft.data(Part.POSTGRES.toString()).resolve("backup_label"))) {
            throw backup.damaged("it holds no databases");
        }
        new Postgres(draft, stored.endpoint(Part.POSTGRES, Endpoint.LOOPBACK, Ports.free())).recoverCopy();
        moveIn("config");
        moveIn("data");
        var plan = onFreePorts(stored);
        plan.write(home);
        return plan;
    }

    private void requireEmpty() {
        if (Files.notExists(home.root())) {
            return;
        }
        try (var entries = Files.list(home.root())) {
            var harmless = Set.of(home.root().resolve("run"), home.root().resolve("lost+found"), draft.root());
            if (!entries.allMatch(harmless::contains)) {
                throw new ServerFailure(
                        "%s is not empty, and a restore overwrites nothing. Run `%s down` and move it away, or set another WAYBILL_HOME."
                                .formatted(home.root(), Distribution.command()));
            }
        } catch (IOException e) {
            throw new ServerFailure("Cannot use " + home.root() + " as a home", e);
        }
    }

    /** An interrupted restore may have left its server running. */
    private void discardDraft() {
        if (Files.exists(draft.root())) {
            new Postgres(draft, new Endpoint(Endpoint.LOOPBACK, 0, "")).stop();
            PrivateFiles.delete(draft.root());
        }
    }

    private void moveIn(String name) {
        var unpacked = draft.root().resolve(name);
        try {
            if (Files.exists(unpacked)) {
                Files.move(unpacked, home.root().resolve(name));
            }
        } catch (IOException e) {
            throw new ServerFailure("Cannot move " + unpacked, e);
        }
    }

    private static Plan onFreePorts(Plan stored) {
        var ports = new TreeMap<>(stored.ports());
        for (var part : stored.parts()) {
            if (part != Part.TRAFFIC && !Ports.isFree(stored.port(part))) {
                int port = Ports.free();
                System.out.printf("Port %d is taken, so %s gets port %d.%n", stored.port(part), part, port);
                ports.put(part, List.of(port));
            }
        }
        return new Plan(ports, stored.secrets());
    }
}
