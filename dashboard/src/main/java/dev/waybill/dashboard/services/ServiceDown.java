package dev.waybill.dashboard.services;

/** A service gave no usable answer. The message is a sentence for the operator. */
public final class ServiceDown extends RuntimeException {

    private final String sentence;

    ServiceDown(Service service, String predicate) {
        super(null, null, false, false);
        sentence = "The " + service.name() + " " + predicate;
    }

    @Override
    public String getMessage() {
        return sentence;
    }
}
