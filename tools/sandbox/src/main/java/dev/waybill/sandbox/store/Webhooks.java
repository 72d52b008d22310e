package dev.waybill.sandbox.store;

/** How one kind of store calls its webhook. Neither method waits for the reply. */
public interface Webhooks {

    void registered(Store store, Webhook webhook);

    void changed(Store store, Webhook webhook, Sale sale, boolean created);
}
