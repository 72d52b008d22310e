package dev.waybill.sandbox.woocommerce;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.http.Rejection;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** How WordPress writes times, text, links and refusals. The site is in New York, so that local times are not UTC. */
final class WordPress {

    static final ZoneId ZONE = ZoneId.of("America/New_York");

    private static final DateTimeFormatter SECONDS = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT);

    private WordPress() {}

    /** The fields of a reply that never vary, to be copied. */
    static ObjectNode constants(String json) {
        return (ObjectNode) Json.MAPPER.readTree(json);
    }

    static ObjectNode withTime(ObjectNode json, String name, @Nullable Instant at) {
        return json.put(name, at == null ? null : SECONDS.format(at.atZone(ZONE)))
                .put(name + "_gmt", at == null ? null : SECONDS.format(at.atZone(ZoneOffset.UTC)));
    }

    static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    static ObjectNode withLinks(ObjectNode json, String site, String path) {
        var self = site + WooCommerceRoutes.API + path;
        var links = json.putObject("_links");
        links.putArray("self").addObject().put("href", self);
        links.putArray("collection").addObject().put("href", self.substring(0, self.lastIndexOf('/')));
        return json;
    }

    static Rejection error(int status, String code, String message) {
        var body = Json.object().put("code", code).put("message", message);
        body.putObject("data").put("status", status);
        return new Rejection(status, message, body);
    }

    static Rejection invalid(String parameter) {
        return error(400, "rest_invalid_param", "Invalid parameter(s): " + parameter);
    }
}
