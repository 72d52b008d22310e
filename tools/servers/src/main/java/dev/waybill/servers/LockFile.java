package dev.waybill.servers;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Lets processes take turns. The system frees the lock of one that dies. The threads of one JVM need a monitor too. */
public record LockFile(Path file) {

    public <T> T holding(Supplier<T> work) {
        return holding(work, () -> {});
    }

    public <T> T holding(Supplier<T> work, Runnable beforeWaiting) {
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            try (var lock = FileChannel.open(file, CREATE, WRITE)) {
                if (lock.tryLock() == null) {
                    beforeWaiting.run();
                    lock.lock();
                }
                return work.get();
            }
        } catch (IOException e) {
            throw new ServerFailure("Cannot lock " + file, e);
        }
    }
}
