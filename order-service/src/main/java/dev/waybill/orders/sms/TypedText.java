package dev.waybill.orders.sms;

import dev.waybill.servicekit.problem.Refusal;

/** The {@code text} of a request. */
public final class TypedText {

    private TypedText() {}

    public static Wording checked(String typed) {
        Wording.faultIn(typed).ifPresent(fault -> {
            throw Refusal.invalid("/text", fault);
        });
        // A browser's form sends two characters for a line break, and both would be billed.
        return new Wording(typed.strip().replace("\r\n", "\n"));
    }
}
