package dev.waybill.servers;

/** A server's programs are not on this machine and cannot be fetched. The message says how to get them. */
public final class ServerUnavailable extends ServerFailure {

    ServerUnavailable(String message) {
        super(message);
    }
}
