package dev.waybill.servers;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;

/** Asks a server in its own protocol whether it takes work yet. An open port alone does not say so. */
public final class Probes {

    private static final byte[] AMQP_0_9_1 = {'A', 'M', 'Q', 'P', 0, 0, 9, 1};
    private static final int AMQP_METHOD_FRAME = 1;

    private Probes() {}

    public static boolean rabbitMqAnswers(Endpoint server) {
        try (var socket = connect(server)) {
            socket.getOutputStream().write(AMQP_0_9_1);
            return socket.getInputStream().read() == AMQP_METHOD_FRAME;
        } catch (IOException notYet) {
            return false;
        }
    }

    /** Redis answers a ping with an error while it still loads its data. */
    public static boolean redisAnswers(Endpoint server) {
        return askRedis(server, "PING").contains("+PONG");
    }

    /** The raw reply to one inline command, or nothing if the server cannot be reached. */
    public static String askRedis(Endpoint server, String command) {
        try (var socket = connect(server)) {
            var commands = "AUTH %s\r\n%s\r\nQUIT\r\n".formatted(server.password(), command);
            socket.getOutputStream().write(commands.getBytes(US_ASCII));
            return new String(socket.getInputStream().readAllBytes(), US_ASCII);
        } catch (IOException notYet) {
            return "";
        }
    }

    private static Socket connect(Endpoint server) throws IOException {
        var socket = new Socket(InetAddress.getByName(server.host()), server.port());
        socket.setSoTimeout(2_000);
        return socket;
    }
}
