package dev.waybill.sandbox.control;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the providers behave from now on. A restart forgets it. */
public final class Controls {

    private final Map<Operation, Deque<Fault>> planned = new EnumMap<>(Operation.class);
    private volatile Faults faults = Faults.NONE;
    private volatile Duration latency = Duration.ZERO;
    private volatile Duration purchaseTime = Duration.ZERO;
    private volatile Duration pace = Duration.ZERO;
    private volatile Duration scanFormTime = Duration.ZERO;
    private volatile Verification verification = Verification.WORKING;
    private volatile boolean production;
    private volatile boolean emptyBalance;
    private volatile boolean refuseKey;
    private volatile boolean unregisteredSender;
    private volatile boolean refuseRefunds;
    private volatile @Nullable String webhookUrl;
    private volatile @Nullable String inboundUrl;

    public Controls faults(Faults faults) {
        this.faults = faults;
        return this;
    }

    /** Plans a fault for the next calls of one operation, after those already planned and whatever the rates. */
    public synchronized Controls failNext(Operation operation, Fault fault, int count) {
        if (fault == Fault.EXPIRED_RATE && operation != Operation.BUY) {
            throw new IllegalArgumentException("Only a purchase can meet an expired rate.");
        }
        if (count < 1 || count > 100_000) {
            throw new IllegalArgumentException("The count is from 1 to 100000, not " + count + ".");
        }
        planned.computeIfAbsent(operation, unused -> new ArrayDeque<>()).addAll(Collections.nCopies(count, fault));
        return this;
    }

    /** How long every call to a provider takes. A label's download comes from a file store and is not slowed. */
    public Controls latency(Duration latency) {
        this.latency = latency;
        return this;
    }

    /** How long a purchase stays in progress. Shortening it also releases the purchases that are waiting. */
    public Controls purchaseTime(Duration purchaseTime) {
        this.purchaseTime = purchaseTime;
        return this;
    }

    /** The time between two scans of a parcel. At zero, parcels stand still. */
    public Controls pace(Duration pace) {
        this.pace = pace;
        return this;
    }

    /** How long a scan form stays {@code creating}. Shortening it also finishes those that are waiting. */
    public Controls scanFormTime(Duration scanFormTime) {
        this.scanFormTime = scanFormTime;
        return this;
    }

    public Controls verification(Verification verification) {
        this.verification = verification;
        return this;
    }

    /** Whether the carrier answers as it does to a production key. Its labels remain samples. */
    public Controls production(boolean production) {
        this.production = production;
        return this;
    }

    public Controls emptyBalance(boolean emptyBalance) {
        this.emptyBalance = emptyBalance;
        return this;
    }

    /** Whether both providers refuse even the right credentials. */
    public Controls refuseKey(boolean refuseKey) {
        this.refuseKey = refuseKey;
        return this;
    }

    /** Whether the SMS provider takes each message, and then reports that its sender is not registered. */
    public Controls unregisteredSender(boolean unregisteredSender) {
        this.unregisteredSender = unregisteredSender;
        return this;
    }

    public Controls refuseRefunds(boolean refuseRefunds) {
        this.refuseRefunds = refuseRefunds;
        return this;
    }

    /** Where tracker events go. */
    public Controls webhookUrl(@Nullable String webhookUrl) {
        this.webhookUrl = webhookUrl;
        return this;
    }

    /** Where customers' text messages go. */
    public Controls inboundUrl(@Nullable String inboundUrl) {
        this.inboundUrl = inboundUrl;
        return this;
    }

    /** Ends every fault and delay, and stops the parcels. The callback URLs stay. */
    public synchronized Controls reset() {
        planned.clear();
        return faults(Faults.NONE)
                .latency(Duration.ZERO)
                .purchaseTime(Duration.ZERO)
                .pace(Duration.ZERO)
                .scanFormTime(Duration.ZERO)
                .verification(Verification.WORKING)
                .production(false)
                .emptyBalance(false)
                .refuseKey(false)
                .unregisteredSender(false)
                .refuseRefunds(false);
    }

    synchronized Optional<Fault> nextFault(Operation operation) {
        return Optional.ofNullable(planned.get(operation)).map(Deque::poll).or(faults::roll);
    }

    public boolean losesCallback() {
        return faults.losesCallback();
    }

    Duration currentLatency() {
        return latency;
    }

    public Duration currentPurchaseTime() {
        return purchaseTime;
    }

    public Duration currentPace() {
        return pace;
    }

    public Duration currentScanFormTime() {
        return scanFormTime;
    }

    public Verification currentVerification() {
        return verification;
    }

    public boolean isInProduction() {
        return production;
    }

    public boolean hasEmptyBalance() {
        return emptyBalance;
    }

    public boolean refusesKey() {
        return refuseKey;
    }

    public boolean hasUnregisteredSender() {
        return unregisteredSender;
    }

    public boolean refusesRefunds() {
        return refuseRefunds;
    }

    public Optional<String> currentWebhookUrl() {
        return Optional.ofNullable(webhookUrl);
    }

    public Optional<String> currentInboundUrl() {
        return Optional.ofNullable(inboundUrl);
    }
}
