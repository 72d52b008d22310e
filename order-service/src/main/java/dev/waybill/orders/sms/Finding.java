package dev.waybill.orders.sms;

import java.time.Duration;

/** What a call to the provider showed about one message. */
public sealed interface Finding {

    record Taken(Receipt receipt) implements Finding {}

    /** It will never take this message. */
    record Refused(String errorCode) implements Finding {}

    /** It does not have the message, and may take it later. */
    record NotTaken(String reason) implements Finding {}

    /** It does not have the message, and would take no other for a while either. */
    record Closed(String reason, Duration time) implements Finding {}

    /** It may have the message. Asking later can tell. */
    record InDoubt() implements Finding {}

    /** It may have the message, and asking cannot tell. */
    record Untraceable(String reason) implements Finding {}
}
