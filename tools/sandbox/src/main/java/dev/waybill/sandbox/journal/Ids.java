package dev.waybill.sandbox.journal;

import java.util.UUID;

/** Ids in the providers' style: a prefix and 32 hex digits. */
public final class Ids {

    private Ids() {}

    public static String random(String prefix) {
        return prefix + UUID.randomUUID().toString().replace("-", "");
    }

    /** The id of something that exists once for each owner, such as a shipment's tracker. */
    public static String sibling(String prefix, String id) {
        return prefix + id.substring(id.indexOf('_') + 1);
    }
}
