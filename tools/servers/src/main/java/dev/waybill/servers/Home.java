package dev.waybill.servers;

import java.nio.file.Path;

/** The folder in which a set of servers keeps its data, logs and process ids. */
public record Home(Path root) {

    public Home {
        root = root.toAbsolutePath().normalize();
    }

    public Path data(String part) {
        return root.resolve("data").resolve(part);
    }

    public Path logs() {
        return root.resolve("logs");
    }

    public Path log(String part) {
        return logs().resolve(part + ".log");
    }

    public Path run(String file) {
        return root.resolve("run").resolve(file);
    }
}
