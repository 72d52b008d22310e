package dev.waybill.servers;

/** Something could not be started or stopped. The message is written for the person who asked. */
public class ServerFailure extends RuntimeException {

    public ServerFailure(String message) {
        super(message);
    }

    public ServerFailure(String message, Throwable cause) {
        super(message + ": " + cause, cause);
    }
}
