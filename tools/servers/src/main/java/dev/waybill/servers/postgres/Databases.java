package dev.waybill.servers.postgres;

import dev.waybill.servers.Endpoint;
import dev.waybill.servers.ServerFailure;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** The databases of a PostgreSQL server. */
public record Databases(Endpoint server) {

    private static final String INVALID_PASSWORD = "28P01";
    private static final String DUPLICATE_DATABASE = "42P04";

    public boolean areReachable() {
        try (var connection = connect()) {
            return !connection.isClosed();
        } catch (SQLException e) {
            if (INVALID_PASSWORD.equals(e.getSQLState())) {
                throw new ServerFailure("PostgreSQL at %s was set up with another password".formatted(server), e);
            }
            return false;
        }
    }

    public void createIfAbsent(String name) {
        try (var connection = connect();
                var statement = connection.createStatement()) {
            statement.execute("create database " + statement.enquoteIdentifier(name, true));
        } catch (SQLException e) {
            if (!DUPLICATE_DATABASE.equals(e.getSQLState())) {
                throw new ServerFailure("Cannot create the database " + name, e);
            }
        }
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection(
                server.jdbcUrl("postgres") + "?loginTimeout=5&socketTimeout=60", Endpoint.USER, server.password());
    }
}
