package dev.waybill.testkit;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Server;
import java.util.function.Function;

/** A broker that a test may also administer. */
public final class TestRabbitMq extends TestServer {

    private final Function<String[], String> control;

    TestRabbitMq(Server server, Endpoint endpoint, Function<String[], String> control) {
        super(server, endpoint);
        this.control = control;
    }

    @Override
    public String url() {
        return endpoint().amqpUrl();
    }

    public String username() {
        return Endpoint.USER;
    }

    /** Runs {@code rabbitmqctl} and returns what it printed. */
    public String control(String... arguments) {
        return control.apply(arguments);
    }

    /** The broker blocks every connection that publishes. */
    public void raiseMemoryAlarm() {
        control("set_vm_memory_high_watermark", "absolute", "1");
    }

    public void clearMemoryAlarm() {
        control("set_vm_memory_high_watermark", "0.6");
    }
}
