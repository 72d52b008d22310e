package dev.waybill.launcher;

import dev.waybill.servers.Endpoint;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.SocketTimeoutException;
import java.net.URI;

/** Asks a Java part how it is. */
final class HealthCheck {

    enum Answer {
        YES,
        /** Also while it starts or migrates, since it opens its port only after that. */
        NO,
        /** Its port is open, and no reply came in time. */
        SILENCE
    }

    private HealthCheck() {}

    static Answer ask(int port, String path) {
        try {
            var url = URI.create("http://%s:%d%s".formatted(Endpoint.LOOPBACK, port, path));
            var request = (HttpURLConnection) url.toURL().openConnection(Proxy.NO_PROXY);
            request.setConnectTimeout(2_000);
            request.setReadTimeout(5_000);
            request.setInstanceFollowRedirects(false);
            try {
                return request.getResponseCode() == HttpURLConnection.HTTP_OK ? Answer.YES : Answer.NO;
            } finally {
                request.disconnect();
            }
        } catch (SocketTimeoutException noReply) {
            return Answer.SILENCE;
        } catch (IOException refused) {
            return Answer.NO;
        }
    }
}
