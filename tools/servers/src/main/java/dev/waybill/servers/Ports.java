package dev.waybill.servers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Free ports on loopback. */
public final class Ports {

    // Below the range that the system gives to outgoing connections, so that none of those takes
    // the port of a server that is stopped for a while.
    private static final int FIRST = 20_000;
    private static final int LAST = 32_000;

    /** One byte for each port. A lock on it lasts until it is released or the process ends. */
    private static final FileChannel CLAIMS = openClaims();

    private Ports() {}

    /** It stays claimed for as long as this process lives. */
    public static int free() {
        return ThreadLocalRandom.current()
                .ints(LAST - FIRST, FIRST, LAST)
                .filter(port -> claim(port).isPresent())
                .findFirst()
                .orElseThrow(() -> new ServerFailure("No port from %d to %d is free.".formatted(FIRST, LAST)));
    }

    /** Keeps the user's other installations and test runs from choosing a port on which nothing listens yet. */
    public static Optional<FileLock> claim(int port) {
        try {
            return isFree(port) ? Optional.ofNullable(CLAIMS.tryLock(port, 1, false)) : Optional.empty();
        } catch (OverlappingFileLockException claimedHere) {
            return Optional.empty();
        } catch (IOException e) {
            throw new ServerFailure("Cannot claim the port " + port, e);
        }
    }

    /** The given port of an earlier {@link #free}, unless that is 0 or taken, so that endless restarts use none up. */
    public static int freeAgain(int earlier) {
        return earlier != 0 && isFree(earlier) ? earlier : free();
    }

    /** Whether it is free, or is so in a moment, as the port of a process that was just killed. */
    public static boolean comesFree(int port) {
        return Patience.await(Duration.ofSeconds(2), () -> isFree(port));
    }

    public static boolean isFree(int port) {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            return true;
        } catch (IOException taken) {
            return false;
        }
    }

    private static FileChannel openClaims() {
        var file = UserCache.folder().resolve("ports.lock");
        try {
            return FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new ServerFailure("Cannot open " + file, e);
        }
    }
}
