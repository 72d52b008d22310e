package dev.waybill.drill.check;

import dev.waybill.drill.check.Purchase.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The clients' own record. Nothing in it comes from the services' databases. */
public final class History {
    private final Map<String, Purchase> purchases = new HashMap<>();
    private final List<String> surprises = new ArrayList<>();
    private Units supplies = Units.NONE;
    private int flushes;
    private boolean restored;
    private boolean bothRestored;
    /** Grows when the order database is copied, and again when that copy has been put back. */
    private int era;

    public synchronized void update(String customer, UnaryOperator<Purchase> change) {
        purchases.put(customer, change.apply(purchases.getOrDefault(customer, Purchase.by(customer))));
    }

    /** A reply that the API does not promise, such as a 500. */
    public synchronized void surprise(Object what) {
        surprises.add(what.toString());
    }

    public synchronized void supplied(Units units) {
        supplies = supplies.plus(units);
    }

    public synchronized Units supplies() {
        return supplies;
    }

    public synchronized int flushes() {
        return flushes;
    }

    /** An admission counts only if Redis has not been flushed since the buyer set out. */
    public synchronized void admitted(String customer, int flushesBefore) {
        update(customer, purchase -> purchase.answered(flushes == flushesBefore ? Answer.ADMITTED : Answer.UNKNOWN));
    }

    public synchronized void redisWasFlushed() {
        flushes++;
        purchases.replaceAll((customer, purchase) ->
                purchase.answer() == Answer.ADMITTED ? purchase.answered(Answer.UNKNOWN) : purchase);
    }

    public synchronized int era() {
        return era;
    }

    /** Whether what is ordered now is going to be forgotten. */
    public synchronized boolean isForgetting() {
        return era % 2 == 1;
    }

    public synchronized void ordersAreBackedUp() {
        era++;
    }

    public synchronized void ordersWereRestored(boolean withDelivery) {
        bothRestored |= withDelivery;
        era++;
        restored = true;
    }

    public synchronized void deliveryWasRestored() {
        restored = true;
    }

    public synchronized boolean hasSeenARestore() {
        return restored;
    }

    public synchronized boolean mayHaveForgottenOrders() {
        return era > 0;
    }

    public synchronized boolean mayHaveForgottenParcels() {
        return bothRestored;
    }

    /** Returns whether the order must last, which is when no restore can have undone it. */
    public synchronized boolean accepted(String customer, String orderId, int eraBefore) {
        boolean lasts = era == eraBefore && !isForgetting();
        update(customer, one -> one.acceptedAs(orderId).answered(lasts ? Answer.ACCEPTED : one.answer()));
        return lasts;
    }

    public synchronized List<Purchase> purchases() {
        return List.copyOf(purchases.values());
    }

    public synchronized List<String> surprises() {
        return List.copyOf(surprises);
    }

    @Override
    public synchronized String toString() {
        return purchases.values().stream()
                        .filter(purchase -> purchase.answer() == Answer.ACCEPTED)
                        .count() + " orders accepted";
    }
}
