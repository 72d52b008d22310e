package dev.waybill.system.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A person at the dashboard. Anything in the browser's console, and any request to another site, is a complaint. */
final class Operator implements AutoCloseable {

    static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("waybill.patience", 45));

    private final List<String> complaints = new ArrayList<>();
    private final BrowserContext context;
    private final Page page;

    Operator(String site) {
        PlaywrightAssertions.setDefaultAssertionTimeout((double) PATIENCE.toMillis());
        context = Chromium.shared()
                .newContext(new Browser.NewContextOptions()
                        .setBaseURL(site)
                        .setTimezoneId("America/New_York")
                        .setReducedMotion(ReducedMotion.REDUCE)
                        .setViewportSize(1360, 860));
        context.setDefaultTimeout((double) PATIENCE.toMillis());
        context.onRequest(request -> {
            if (!request.url().startsWith(site + "/") && !request.url().startsWith("data:")) {
                complaints.add("A request went to " + request.url());
            }
        });
        page = context.newPage();
        page.onPageError(complaints::add);
        page.onDialog(dialog -> {
            complaints.add("A script opened a dialog");
            dialog.dismiss();
        });
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                complaints.add(message.text() + " on " + page.url());
            }
        });
    }

    Page page() {
        return page;
    }

    /** With the keyboard alone. */
    void logIn(String name, String password) {
        open("/login");
        assertThat(field("Name")).isFocused();
        page.keyboard().type(name);
        page.keyboard().press("Tab");
        page.keyboard().insertText(password);
        page.keyboard().press("Enter");
        assertThat(button("Log out")).isVisible();
    }

    void open(String path) {
        page.navigate(path);
    }

    Locator main() {
        return page.locator("main");
    }

    /** The field whose label starts so. */
    Locator field(String label) {
        return main().getByLabel(Pattern.compile("^\\s*" + label));
    }

    /** Fills in fields, given as a label and its value in turn. */
    void fill(String... labelsAndValues) {
        for (int i = 0; i < labelsAndValues.length; i += 2) {
            field(labelsAndValues[i]).last().fill(labelsAndValues[i + 1]);
        }
    }

    Locator button(String name) {
        return buttonIn(page.locator("body"), name);
    }

    static Locator buttonIn(Locator part, String name) {
        return part.getByRole(
                AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name).setExact(true));
    }

    void press(String name) {
        button(name).click();
    }

    void follow(String link) {
        main().getByRole(
                        AriaRole.LINK,
                        new Locator.GetByRoleOptions().setName(link).setExact(true))
                .first()
                .click();
        page.waitForLoadState();
    }

    /** Checks the question, and says yes. */
    void confirm(String question) {
        Locator dialog = page.getByRole(AriaRole.DIALOG);
        assertThat(dialog).containsText(question);
        dialog.locator("[value=yes]").click();
    }

    /** Waits for the text, without reloading. */
    void sees(String text) {
        assertThat(main()).containsText(text);
    }

    void isTold(String notice) {
        assertThat(page.locator("#notices")).containsText(notice);
        page.waitForLoadState();
    }

    Locator part(String selector, String text) {
        return main().locator(selector).filter(new Locator.FilterOptions().setHasText(text));
    }

    /** Drops the complaints so far that a test has caused on purpose. */
    void forgive(String text) {
        complaints.removeIf(complaint -> complaint.contains(text));
    }

    /** Leaves the page, so that it stops refreshing, and fails if there were complaints. */
    void leave() {
        page.navigate("about:blank");
        String all = String.join("\n", complaints);
        complaints.clear();
        if (!all.isEmpty()) {
            throw new AssertionError(all);
        }
    }

    @Override
    public void close() {
        try (context) {
            leave();
        }
    }
}
