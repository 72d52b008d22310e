package dev.waybill.sandbox.shopify;

import dev.waybill.sandbox.http.Json;
import tools.jackson.databind.node.ObjectNode;

/** The points that one shop has left for queries. It starts full, and holds 20 seconds' worth. */
final class Bucket {

    private static final int SECONDS_HELD = 20;

    private double spent;
    private long lastNanos = System.nanoTime();

    synchronized boolean take(long points, int perSecond) {
        if (available(perSecond) < points) {
            return false;
        }
        spent += points;
        return true;
    }

    synchronized void giveBack(long points) {
        spent = Math.max(0, spent - points);
    }

    synchronized ObjectNode status(int perSecond) {
        return Json.object()
                .put("maximumAvailable", size(perSecond))
                .put("currentlyAvailable", (long) available(perSecond))
                .put("restoreRate", (double) perSecond);
    }

    private double available(int perSecond) {
        long now = System.nanoTime();
        spent = Math.max(0, Math.min(spent, size(perSecond)) - (now - lastNanos) / 1e9 * perSecond);
        lastNanos = now;
        return size(perSecond) - spent;
    }

    private static double size(int perSecond) {
        return Math.max(Cost.MOST, (double) perSecond * SECONDS_HELD);
    }
}
