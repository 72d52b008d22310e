package dev.waybill.system.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ScreenshotCaret;
import dev.waybill.testkit.Scale;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks a page as it stands: no markup from a user's text, nothing wider than the screen, and nothing that axe-core
 * calls serious. With {@code -Dwaybill.screenshots=FOLDER} it also takes pictures, light and dark, at both widths.
 */
final class Inspection {

    /** Goes into every text that a user or a carrier controls. */
    static final String MARKUP = "<i id=x>\"'&amp;${7*7}";

    private static final String PICTURES = System.getProperty("waybill.screenshots", "");
    private static final String AXE = readAxe();
    private static final String AUDIT = """
            async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations
                .filter(rule => ["serious", "critical"].includes(rule.impact))
                .map(rule => `${rule.id} at ${rule.nodes[0].html}: ${rule.nodes[0].failureSummary}`)
            """;

    /** Waits two frames, in which the charts take their new width. */
    private static final String TOO_WIDE = """
            async () => {
                await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
                return document.documentElement.scrollWidth > innerWidth;
            }
            """;

    private final Page page;
    private final String prefix;
    private final List<String> faults = new ArrayList<>();
    private int looks;

    Inspection(Operator operator, String prefix) {
        this.page = operator.page();
        this.prefix = prefix;
    }

    /** Opens the path, and expects the text on it. */
    void visit(String name, String path, String expected) {
        int status = page.navigate(path).status();
        if (status != 200 || !page.locator("main").textContent().contains(expected)) {
            faults.add("%s: status %d, or it lacks: %s".formatted(name, status, expected));
        }
        look(name);
    }

    void look(String name) {
        if (page.locator("i#x").count() > 0) {
            faults.add(name + ": a user's text became markup");
        }
        if (!page.evaluate("document.compatMode").equals("CSS1Compat")) {
            faults.add(name + ": no doctype");
        }
        page.evaluate("document.querySelector('#pulse:not([hidden])')?.click()");
        page.evaluate(AXE);
        // Each page is audited once. The widths and colours take turns, unless the tests run at full size.
        int turn = looks++ % 4;
        for (int view = 0; view < 4; view++) {
            boolean audited = view == turn || Scale.of(0, 1) == 1;
            if (audited || view == 0 || !PICTURES.isEmpty()) {
                inspect(name, view < 2, view % 2 == 1, audited);
            }
        }
        page.setViewportSize(1360, 860);
    }

    void assertFlawless() {
        assertThat(faults).isEmpty();
    }

    private void inspect(String name, boolean phone, boolean dark, boolean audited) {
        String view = String.join("-", prefix, name, phone ? "phone" : "desk", dark ? "dark" : "light");
        page.setViewportSize(phone ? 390 : 1360, phone ? 780 : 860);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(dark ? ColorScheme.DARK : ColorScheme.LIGHT));
        if ((Boolean) page.evaluate(TOO_WIDE)) {
            faults.add(view + ": wider than the screen");
        }
        if (audited) {
            ((List<?>) page.evaluate(AUDIT)).forEach(fault -> faults.add(view + ": " + fault));
        }
        if (!PICTURES.isEmpty()) {
            page.screenshot(new Page.ScreenshotOptions()
                    .setPath(Path.of(PICTURES, view + ".png"))
                    .setCaret(ScreenshotCaret.INITIAL));
        }
    }

    private static String readAxe() {
        try (InputStream script = Inspection.class.getResourceAsStream("/axe.min.js")) {
            return new String(script.readAllBytes(), UTF_8) + "; null";
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
