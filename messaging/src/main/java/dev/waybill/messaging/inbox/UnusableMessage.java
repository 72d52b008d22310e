package dev.waybill.messaging.inbox;

/** A message can never succeed as it is, and is parked without further attempts. */
public class UnusableMessage extends RuntimeException {

    private static final long serialVersionUID = 1L;

    public UnusableMessage(String reason) {
        super(reason);
    }

    public UnusableMessage(String reason, Throwable cause) {
        super(reason, cause);
    }
}
