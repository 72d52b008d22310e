package dev.waybill.servers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Free ports on loopback. */
public final class Ports {

    // Below the range that the system gives to outgoing connections, so that none of those takes
    // the port of a server that is stopped for a while.
    private static final int FIRST = 20_000;
    private static final int LAST = 32_000;

    private static final Set<Integer> HANDED_OUT = ConcurrentHashMap.newKeySet();

    private Ports() {}

    /** Never the same one twice, as its first taker may not be listening yet. */
    public static int free() {
        return ThreadLocalRandom.current()
                .ints(LAST - FIRST, FIRST, LAST)
                .filter(port -> isFree(port) && HANDED_OUT.add(port))
                .findFirst()
                .orElseThrow(() -> new ServerFailure("No port from %d to %d is free.".formatted(FIRST, LAST)));
    }

    public static boolean isFree(int port) {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            return true;
        } catch (IOException taken) {
            return false;
        }
    }
}
