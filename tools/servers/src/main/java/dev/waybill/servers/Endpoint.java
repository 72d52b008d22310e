package dev.waybill.servers;

/** Where a server listens, and the password of its one user. */
public record Endpoint(String host, int port, String password) {

    public static final String LOOPBACK = "127.0.0.1";
    public static final String USER = "waybill";

    /** A free port on loopback and a new password. */
    public static Endpoint generate() {
        return new Endpoint(LOOPBACK, Ports.free(), Secrets.generate());
    }

    public String jdbcUrl(String database) {
        return "jdbc:postgresql://%s:%d/%s".formatted(host, port, database);
    }

    public String postgresUrl(String database) {
        return "postgresql://%s:%s@%s:%d/%s".formatted(USER, password, host, port, database);
    }

    public String amqpUrl() {
        return "amqp://%s:%s@%s:%d".formatted(USER, password, host, port);
    }

    public String redisUrl() {
        return "redis://default:%s@%s:%d".formatted(password, host, port);
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
