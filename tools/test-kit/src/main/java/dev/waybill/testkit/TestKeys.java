package dev.waybill.testkit;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;

/** One API key for each role, named after it, and the key for stored secrets. */
public final class TestKeys {

    public static final String ADMIN = "admin-test-key";
    public static final String SHOP = "shop-test-key";
    public static final String WORKER = "worker-test-key";
    public static final String VIEWER = "viewer-test-key";
    public static final String SECRET_KEY = "test-key-for-the-secrets-that-are-stored";

    private TestKeys() {}

    /** The settings that make a service accept them. */
    public static Map<String, String> properties() {
        Map<String, String> settings = new HashMap<>();
        Map.of("admin", ADMIN, "shop", SHOP, "worker", WORKER, "viewer", VIEWER).forEach((role, key) -> {
            settings.put("waybill.keys." + role + ".role", role);
            settings.put("waybill.keys." + role + ".sha256", sha256(key));
        });
        settings.put("waybill.secret-key", SECRET_KEY);
        return settings;
    }

    public static String sha256(String key) {
        return DigestUtils.sha256Hex(key);
    }
}
