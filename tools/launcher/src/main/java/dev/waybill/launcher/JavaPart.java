package dev.waybill.launcher;

import dev.waybill.servers.Daemon;
import dev.waybill.servers.Home;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ServerFailure;
import dev.waybill.servers.UserCache;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** An instance of a service, the dashboard or the sandbox. Secrets reach it by file or variable, never as arguments. */
final class JavaPart extends Daemon {

    private final Part part;
    private final Wiring wiring;
    private final Supplier<Tuning> currentTuning;
    private final Build build;
    private volatile CompletableFuture<?> archiving = CompletableFuture.completedFuture(null);

    JavaPart(Home home, String name, int port, Part part, Wiring wiring, Supplier<Tuning> currentTuning, Build build) {
        super(home, name, port);
        this.part = part;
        this.wiring = wiring;
        this.currentTuning = currentTuning;
        this.build = build;
    }

    @Override
    public void start() {
        try {
            super.start();
            archive().flatMap(ClassArchive::make).ifPresent(maker -> archiving = maker.onExit());
        } catch (ServerFailure e) {
            // Spring does not say which file it could not read.
            var own = home().root().resolve(Homes.OWN_SETTINGS);
            throw part.usesSpring() && Files.exists(own)
                    ? new ServerFailure(e.getMessage() + "\nYour settings are in " + own)
                    : e;
        }
    }

    void abandonClassArchive() {
        archive().ifPresent(ClassArchive::abandon);
    }

    void awaitClassArchive() {
        archiving.join();
    }

    @Override
    protected ProcessBuilder prepare() {
        var program = build.of(part, home().run(name()));
        var tuning = currentTuning.get();

        var command = new ProcessBuilder(Distribution.java(), "-Dpart=" + name())
                .directory(home().root().toFile());
        var words = command.command();

        archiveOf(program).ifPresent(archive -> words.addAll(archive.jvmFlags()));
        words.addAll(tuning.allJvmFlags());
        words.add(program.mainClass());

        var environment = command.environment();
        // The lines of an exported env file, maybe another installation's, would be taken for settings.
        environment
                .keySet()
                .removeIf(name -> name.matches("WAYBILL_(HOME|ADMIN_.*|(ORDER|DELIVERY|DASHBOARD)(_DB)?_URL)"));
        if (tuning.throwAway()) {
            environment.keySet().removeIf(name -> name.matches("SPRING_.*|WAYBILL_.*URL"));
        }
        environment.put(
                "CLASSPATH",
                Program.classPathFrom(
                        home().root(), program.with(tuning.classPath()).paths()));
        var settings = wiring.of(part).setAll(tuning.settings());
        if (part.usesSpring()) {
            var generated = PrivateFiles.write(home().run(name() + ".properties"), settings.asProperties());
            words.add("--server.port=" + port());
            words.add("--spring.config.additional-location=file:%s,optional:file:%s"
                    .formatted(home().root().relativize(generated), Homes.OWN_SETTINGS));
        } else {
            environment.put(
                    "SANDBOX_DATA",
                    PrivateFiles.createFolder(home().data(name())).toString());
            environment.putAll(settings.set("SANDBOX_PORT", port()).values());
        }
        return command;
    }

    @Override
    protected boolean isReady() {
        return HealthCheck.ask(port(), healthPath("readiness")) == HealthCheck.Answer.YES;
    }

    @Override
    public boolean isSilent() {
        return HealthCheck.ask(port(), healthPath("liveness")) == HealthCheck.Answer.SILENCE;
    }

    private String healthPath(String check) {
        return part.usesSpring() ? "/actuator/health/" + check : "/health";
    }

    private Optional<ClassArchive> archive() {
        return Program.unpackedIn(home().run(name())).flatMap(this::archiveOf);
    }

    private Optional<ClassArchive> archiveOf(Program program) {
        return part.usesSpring()
                ? Optional.of(new ClassArchive(UserCache.folder().resolve("classes"), home(), name(), program))
                : Optional.empty();
    }
}
