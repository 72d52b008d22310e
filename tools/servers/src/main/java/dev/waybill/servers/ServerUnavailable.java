package dev.waybill.servers;

/** A server's programs are not on this machine and cannot be fetched. The message says how to get them. */
public final class ServerUnavailable extends ServerFailure {

    private ServerUnavailable(String message) {
        super(message);
    }

    public static ServerUnavailable of(String server, String systemPackage) {
        return new ServerUnavailable(
                "%s is not installed and could not be fetched. Install the package %s, or install micromamba, which lets Waybill fetch it."
                        .formatted(server, systemPackage));
    }
}
