package dev.waybill.testkit;

import dev.waybill.servers.Endpoint;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** A database that one test, or one module's tests, have to themselves. Its user is a superuser. */
public record Database(String host, int port, String name, String password) {

    public String jdbcUrl() {
        return new Endpoint(host, port, password).jdbcUrl(name);
    }

    public String username() {
        return Endpoint.USER;
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(jdbcUrl(), username(), password);
    }

    /** The same database, reached over a link that leads to its server. */
    public Database through(BreakableLink link) {
        return new Database(link.host(), link.port(), name, password);
    }
}
