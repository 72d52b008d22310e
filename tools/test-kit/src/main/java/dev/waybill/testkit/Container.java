package dev.waybill.testkit;

import static org.awaitility.Awaitility.await;

import com.github.dockerjava.api.DockerClient;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Server;
import dev.waybill.servers.ServerFailure;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.testcontainers.containers.GenericContainer;

/** A server in a container. Its port is fixed, so that clients find it again after a restart. */
final class Container implements Server {

    private final GenericContainer<?> container;
    private final Endpoint endpoint;
    private final Predicate<Endpoint> isReady;

    Container(String image, Endpoint endpoint, int innerPort, Predicate<Endpoint> isReady) {
        this.container = new GenericContainer<>(image);
        this.endpoint = endpoint;
        this.isReady = isReady;
        container.setPortBindings(List.of("%s:%d:%d".formatted(endpoint.host(), endpoint.port(), innerPort)));
    }

    Container with(String variable, String value) {
        container.addEnv(variable, value);
        return this;
    }

    Container running(List<String> command) {
        container.setCommand(command.toArray(String[]::new));
        return this;
    }

    String execute(String program, String... arguments) {
        try {
            var result = container.execInContainer(
                    Stream.concat(Stream.of(program), Stream.of(arguments)).toArray(String[]::new));
            if (result.getExitCode() != 0) {
                throw new ServerFailure(program + " failed: " + result.getStderr());
            }
            return result.getStdout().strip();
        } catch (IOException e) {
            throw new ServerFailure("Cannot run " + program, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ServerFailure("Interrupted while running " + program, e);
        }
    }

    @Override
    public void start() {
        if (container.getContainerId() == null) {
            container.start();
        } else if (!container.isRunning()) {
            docker().startContainerCmd(container.getContainerId()).exec();
        }
        await(container.getDockerImageName()).atMost(Duration.ofMinutes(2)).until(() -> isReady.test(endpoint));
    }

    @Override
    public void stop() {
        if (container.isRunning()) {
            docker().stopContainerCmd(container.getContainerId())
                    .withTimeout(45)
                    .exec();
        }
    }

    @Override
    public void kill() {
        if (container.isRunning()) {
            docker().killContainerCmd(container.getContainerId()).exec();
            await().until(() -> !container.isRunning());
        }
    }

    /** Testcontainers' stop removes the container with its volumes. */
    @Override
    public void erase() {
        container.stop();
    }

    private DockerClient docker() {
        return container.getDockerClient();
    }
}
