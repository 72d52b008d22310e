package dev.waybill.drill;

import dev.waybill.drill.Purchase.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The clients' own record. Nothing in it comes from the services' databases. */
final class History {
    private final Map<String, Purchase> purchases = new HashMap<>();
    private final List<String> surprises = new ArrayList<>();
    private Units supplies = Units.NONE;
    private int flushes;
    private boolean restored;
    private boolean bothRestored;
    /** Grows when the order database is copied, and again when that copy has been put back. */
    private int era;

    synchronized void update(String customer, UnaryOperator<Purchase> change) {
        purchases.put(customer, change.apply(purchases.getOrDefault(customer, Purchase.by(customer))));
    }

    /** A reply that the API does not promise, such as a 500. */
    synchronized void surprise(Object what) {
        surprises.add(what.toString());
    }

    synchronized void supplied(Units units) {
        supplies = supplies.plus(units);
    }

    synchronized Units supplies() {
        return supplies;
    }

    synchronized int flushes() {
        return flushes;
    }

    /** An admission counts only if Redis has not been flushed since the buyer set out. */
    synchronized void admitted(String customer, int flushesBefore) {
        update(customer, purchase -> purchase.answered(flushes == flushesBefore ? Answer.ADMITTED : Answer.UNKNOWN));
    }

    synchronized void redisWasFlushed() {
        flushes++;
        purchases.replaceAll((customer, purchase) ->
                purchase.answer() == Answer.ADMITTED ? purchase.answered(Answer.UNKNOWN) : purchase);
    }

    synchronized int era() {
        return era;
    }

    /** Whether what is ordered now is going to be forgotten. */
    synchronized boolean isForgetting() {
        return era % 2 == 1;
    }

    synchronized void ordersAreBackedUp() {
        era++;
    }

    synchronized void ordersWereRestored(boolean withDelivery) {
        bothRestored |= withDelivery;
        era++;
        restored = true;
    }

    synchronized void deliveryWasRestored() {
        restored = true;
    }

    synchronized boolean hasSeenARestore() {
        return restored;
    }

    synchronized boolean mayHaveForgottenOrders() {
        return era > 0;
    }

    synchronized boolean mayHaveForgottenParcels() {
        return bothRestored;
    }

    /** Returns whether the order must last, which is when no restore can have undone it. */
    synchronized boolean accepted(String customer, String orderId, int eraBefore) {
        boolean lasts = era == eraBefore && !isForgetting();
        update(customer, one -> one.acceptedAs(orderId).answered(lasts ? Answer.ACCEPTED : one.answer()));
        return lasts;
    }

    synchronized List<Purchase> purchases() {
        return List.copyOf(purchases.values());
    }

    synchronized List<String> surprises() {
        return List.copyOf(surprises);
    }

    @Override
    public synchronized String toString() {
        return purchases.values().stream()
                        .filter(purchase -> purchase.answer() == Answer.ACCEPTED)
                        .count() + " orders accepted";
    }
}
