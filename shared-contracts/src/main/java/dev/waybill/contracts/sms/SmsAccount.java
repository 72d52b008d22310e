package dev.waybill.contracts.sms;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The account, with the reason why nothing is being sent, if there is one. */
public record SmsAccount(
        boolean configured,
        String from,
        double perSecond,
        String quietHours,
        @Nullable String problem,
        @Nullable Instant heldUntil,
        boolean paused,
        long failedJobs) {}
