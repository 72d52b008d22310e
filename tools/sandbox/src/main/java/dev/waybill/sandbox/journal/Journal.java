package dev.waybill.sandbox.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.sandbox.http.Json;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The latest state of each record, with every change appended to a file before it is visible.
 * The file is not synced: it outlives the process, however that ends, but not a power cut.
 */
public final class Journal<T> implements AutoCloseable {

    private final Map<String, T> records = new LinkedHashMap<>();
    private final Function<T, String> key;
    private final OutputStream file;
    private long length;

    public Journal(@Nullable Path folder, String name, Class<T> type, Function<T, String> key) {
        this.key = key;
        try {
            file = folder == null ? OutputStream.nullOutputStream() : reopen(folder.resolve(name), type);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot keep the ledger in %s: %s".formatted(folder, e), e);
        }
    }

    public synchronized Optional<T> find(String id) {
        return Optional.ofNullable(records.get(id));
    }

    public synchronized List<T> all() {
        return List.copyOf(records.values());
    }

    public synchronized T save(T record) {
        try {
            append(line(record));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        records.put(key.apply(record), record);
        return record;
    }

    public synchronized T update(String id, UnaryOperator<T> change) {
        return save(change.apply(find(id).orElseThrow()));
    }

    @Override
    public synchronized void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Half a line, as a full disk leaves it, would spoil the line that follows. */
    private void append(byte[] line) throws IOException {
        try {
            file.write(line);
            length += line.length;
        } catch (IOException e) {
            if (file instanceof FileOutputStream onDisk) {
                onDisk.getChannel().truncate(length);
            }
            throw e;
        }
    }

    /** Reads the file, and replaces it with one that has a single line for each record. */
    private OutputStream reopen(Path path, Class<T> type) throws IOException {
        Files.createDirectories(path.toAbsolutePath().getParent());
        var content = Files.exists(path) ? new String(Files.readAllBytes(path), UTF_8) : "";
        // A line without its end was cut short by a kill, so nobody has been told of it.
        content.substring(0, content.lastIndexOf('\n') + 1)
                .lines()
                .map(line -> Json.MAPPER.readValue(line, type))
                .forEach(record -> records.put(key.apply(record), record));
        var compacted = path.resolveSibling(path.getFileName() + ".new");
        try (var out = Files.newOutputStream(compacted)) {
            for (var record : records.values()) {
                out.write(line(record));
            }
        }
        Files.move(compacted, path, StandardCopyOption.ATOMIC_MOVE);
        length = Files.size(path);
        return new FileOutputStream(path.toFile(), true);
    }

    private byte[] line(T record) {
        return (Json.MAPPER.writeValueAsString(record) + "\n").getBytes(UTF_8);
    }
}
