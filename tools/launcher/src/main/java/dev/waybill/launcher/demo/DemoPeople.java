package dev.waybill.launcher.demo;

import static java.util.stream.Collectors.toMap;

import dev.waybill.launcher.JsonApi;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;

/** The demo's packer and driver. Each is named after their role. */
public final class DemoPeople {

    private DemoPeople() {}

    /** Each demo has its own, which the command and the traffic can both work out. */
    public static String password(String trafficKey) {
        return DigestUtils.sha256Hex("people " + trafficKey).substring(0, 16);
    }

    /** A password that a visitor has chosen stays. */
    public static void hire(JsonApi orders, String trafficKey) {
        var states = orders.get("/users")
                .path("items")
                .valueStream()
                .collect(toMap(
                        user -> user.path("name").asString().toLowerCase(Locale.ROOT),
                        user -> user.path("passwordState").asString()));
        for (var name : List.of("packer", "driver")) {
            if (!"chosen".equals(states.get(name))) {
                var made = states.containsKey(name)
                        ? orders.send("POST", "/users/" + name + "/reset", Map.of())
                        : orders.send("POST", "/users", Map.of("name", name, "role", name));
                var change = Map.of("current", made.path("password").asString(), "password", password(trafficKey));
                orders.send("PUT", "/users/" + name + "/password", change);
            }
        }
    }
}
