package dev.waybill.launcher.command;

import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.launcher.Plan.Secret;
import dev.waybill.launcher.demo.DemoCatalogue;
import dev.waybill.launcher.demo.DemoPeople;
import dev.waybill.launcher.demo.DemoStore;
import dev.waybill.servers.Home;
import dev.waybill.servers.PrivateFiles;

/** What a started installation says: where it is, and lines to paste into a shell. */
final class Welcome {

    private static final String ORDER = """
            "customer":{"name":"Ada Example"},\
            "shipTo":{"name":"Ada Example","street1":"1 Main St","city":"Portland","region":"ME","postcode":"04101","country":"US"},\
            "currency":"USD","lines":[{"sku":"%s","quantity":2,"unitPrice":"12.50"}]""";

    private Welcome() {}

    /**
     * @param sandboxUrl as the order service reaches it
     * @param onTerminal a real password is shown only there, so that no log keeps it
     */
    static String to(Home home, Plan plan, String sandboxUrl, boolean onTerminal) {
        boolean demo = plan.has(Part.SANDBOX);
        return """

                Dashboard   %s   user admin, password %s
                Orders      %s   (API reference at /swagger-ui.html)
                Delivery    %s
                Keys        %s

                %s
                """.formatted(
                plan.url(Part.DASHBOARD),
                demo || onTerminal ? plan.secret(Secret.ADMIN_PASSWORD) : "WAYBILL_ADMIN_PASSWORD in the file below",
                plan.url(Part.ORDER_SERVICE),
                plan.url(Part.DELIVERY_SERVICE),
                EnvFile.in(home),
                demo ? demoOrder(plan, sandboxUrl) : firstOrder(home, plan));
    }

    private static String demoOrder(Plan plan, String sandboxUrl) {
        var shopify = DemoStore.shopify(sandboxUrl);
        return """
                To pack or to drive, log in as packer or driver, with the password %s

                The sandbox's WooCommerce store is connected. To connect its Shopify store too, open
                %s/stores/new?kind=shopify
                with the address %s, the client ID %s and the secret %s

                Place an order, and watch it arrive in about half a minute:

                curl -s %s/api/v1/orders -H 'Authorization: Bearer %s' -H 'Content-Type: application/json' -d '{%s}'
                """.formatted(
                        DemoPeople.password(plan.secret(Secret.TRAFFIC_KEY)),
                        plan.url(Part.DASHBOARD),
                        shopify.url(),
                        shopify.key(),
                        shopify.secret(),
                        plan.url(Part.ORDER_SERVICE),
                        plan.secret(Secret.ADMIN_KEY),
                        ORDER.formatted(DemoCatalogue.PRODUCTS.get(0).sku()));
    }

    /** A real key goes by file, to keep it out of journals and shell histories. */
    private static String firstOrder(Home home, Plan plan) {
        var headers = PrivateFiles.write(
                home.root().resolve("curl-headers"),
                "Authorization: Bearer %s\nContent-Type: application/json\n".formatted(plan.secret(Secret.ADMIN_KEY)));
        return """
                Log in to the dashboard: its overview leads you to your first label.

                Or try the API: add a product, order it, wait for its label, scan it as delivered, and read the order.

                %1$s %2$s/products/FIRST-MUG -X PUT -d '{"name":"Mug","weightGrams":320,"onHand":10}'
                %1$s %2$s/orders -d '{"reference":"first-order",%4$s}'
                until code=$(%1$s '%2$s/orders?reference=first-order' | grep -o '"trackingCode":"[^"]*"' | grep -m 1 .); do sleep 1; done
                %1$s %3$s/scans -d '{"scans":[{'"$code"',"status":"delivered"}]}'
                sleep 1; %1$s '%2$s/orders?reference=first-order'
                """.formatted(
                        "curl -sw '\\n' -H '@" + headers.toString().replace("'", "'\\''") + "'",
                        plan.url(Part.ORDER_SERVICE) + "/api/v1",
                        plan.url(Part.DELIVERY_SERVICE) + "/api/v1",
                        ORDER.formatted("FIRST-MUG"));
    }
}
