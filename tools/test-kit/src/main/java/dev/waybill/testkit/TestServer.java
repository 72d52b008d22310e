package dev.waybill.testkit;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Server;

/** A running server that a test may stop, kill, erase and start again. */
public abstract class TestServer implements Server {

    private final Server server;
    private final Endpoint endpoint;

    TestServer(Server server, Endpoint endpoint) {
        this.server = server;
        this.endpoint = endpoint;
    }

    /** With the user and password in it. */
    public abstract String url();

    public String host() {
        return endpoint.host();
    }

    public int port() {
        return endpoint.port();
    }

    public String password() {
        return endpoint.password();
    }

    Endpoint endpoint() {
        return endpoint;
    }

    @Override
    public void start() {
        server.start();
    }

    @Override
    public void stop() {
        server.stop();
    }

    @Override
    public void kill() {
        server.kill();
    }

    @Override
    public void erase() {
        server.erase();
    }
}
