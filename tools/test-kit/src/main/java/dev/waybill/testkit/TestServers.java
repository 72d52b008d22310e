package dev.waybill.testkit;

import dev.waybill.servers.Databases;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Postgres;
import dev.waybill.servers.ScratchHome;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Real servers for tests. Each is started when it is first asked for, and ends with the JVM. */
public final class TestServers {

    private static final AtomicInteger DATABASES = new AtomicInteger();
    private static @Nullable Endpoint postgres;

    private TestServers() {}

    /** An empty database on the shared server. */
    public static synchronized Database newDatabase() {
        if (postgres == null) {
            var endpoint = Endpoint.generate();
            var scratch = new ScratchHome();
            scratch.own(new Postgres(scratch.home(), endpoint)).start();
            postgres = endpoint;
        }
        var name = "test_" + DATABASES.incrementAndGet();
        new Databases(postgres).createIfAbsent(name);
        return new Database(postgres.host(), postgres.port(), name, postgres.password());
    }
}
