package dev.waybill.system.dashboard;

import org.junit.jupiter.api.Test;

/** First in its package by its name, and so before any other test has put something in the installation. */
class EmptyInstallationTest extends AtTheDashboard {

    @Test
    void every_page_says_what_to_do_first() {
        var inspection = new Inspection(ada, "empty");

        inspection.visit("login", "/login?why=wrong", "do not match");
        inspection.visit("overview", "/", "Five steps to your first label");
        inspection.visit("attention", "/attention", "Nothing needs you");
        inspection.visit("orders", "/orders", "No orders yet");
        inspection.visit("labels", "/labels", "Nothing to print");
        inspection.visit("products", "/products", "No products here");
        inspection.visit("backorders", "/backorders", "No order waits for stock");
        inspection.visit("sales", "/sales", "No sales yet");
        inspection.visit("campaigns", "/sms", "No campaigns yet");
        inspection.visit("imports", "/imports", "Nothing was imported yet");
        inspection.visit("webhooks", "/webhooks", "No endpoints yet");
        inspection.visit("audit", "/audit", "No changes here");

        inspection.assertFlawless();
    }
}
