package dev.waybill.dashboard.audit;

import dev.waybill.contracts.WireName;

/** What a person filters the log by. Each stands for some beginnings of the services' actions. */
enum Kind implements WireName {
    ORDERS("Orders", "order,orders"),
    ERASURES("Erasures", "customer"),
    PRODUCTS("Products and stock", "product,stock"),
    PARCELS("Parcels and labels", "shipment,shipments,labels,manifest,batch"),
    ROUNDS("Rounds", "round"),
    SHIPPING("Shipping settings", "method,box,carrier,ship_from"),
    STORES("Stores", "store"),
    IMPORTS("Imports", "import,column-match"),
    SALES("Sales", "sale"),
    TEXTS("Text messages", "sms,campaign"),
    WEBHOOKS("Webhooks", "webhook"),
    PEOPLE("People and keys", "user,key"),
    QUEUES("Queues and messages", "queue,jobs,messages");

    private final String title;
    private final String prefixes;

    Kind(String title, String prefixes) {
        this.title = title;
        this.prefixes = prefixes;
    }

    public String title() {
        return title;
    }

    /** Between commas, as the services take a list. */
    String prefixes() {
        return prefixes;
    }
}
