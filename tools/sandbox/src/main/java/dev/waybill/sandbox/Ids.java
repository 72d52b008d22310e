package dev.waybill.sandbox;

import java.util.UUID;

/** Ids in the providers' style: a prefix and 32 hex digits. */
final class Ids {

    private Ids() {}

    static String random(String prefix) {
        return prefix + UUID.randomUUID().toString().replace("-", "");
    }

    /** The id of something that exists once for each owner, such as a shipment's tracker. */
    static String sibling(String prefix, String id) {
        return prefix + id.substring(id.indexOf('_') + 1);
    }
}
