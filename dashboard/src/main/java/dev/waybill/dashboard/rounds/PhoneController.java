package dev.waybill.dashboard.rounds;

import dev.waybill.contracts.Money;
import dev.waybill.contracts.round.ReportRequest;
import dev.waybill.contracts.round.ReportView;
import dev.waybill.contracts.round.RoundSummary;
import dev.waybill.contracts.round.RoundView;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.ServiceDown;
import dev.waybill.dashboard.services.Services;
import java.io.IOException;
import java.security.Principal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * The driver's page. It holds nothing of anybody's, so that the phone can keep it: its scripts ask for the stops, and send
 * the reports. The delivery service decides whose those are.
 */
@Controller
@RequestMapping("/round")
class PhoneController implements WebMvcConfigurer {
    private static final String SCRIPTS = "round/";

    /** @param now lets the phone allow for a clock that is wrong */
    record Day(String driver, Instant now, String csrfToken, List<PhoneStop> stops) {}

    record Report(
            UUID id,
            UUID roundId,
            UUID shipmentId,
            String trackingCode,
            ReportRequest.Status status,
            Instant at,
            @Nullable String signedBy,
            @Nullable String note,
            @Nullable String amount,
            @Nullable String currency,
            @Nullable MultipartFile signature,
            @Nullable MultipartFile photo) {}

    /** The last word on a report. Any other reply means that the phone is to send it again. */
    record Answer(@Nullable String refusal) {}

    private final Service delivery;

    PhoneController(Services services) {
        delivery = services.delivery();
    }

    /** The scripts import each other by name, so they cannot have a version in it as the other assets do. */
    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/round/files/**")
                .addResourceLocations("classpath:/" + SCRIPTS)
                .setCacheControl(CacheControl.noCache());
    }

    @GetMapping
    String page() {
        return "rounds/phone";
    }

    @GetMapping(path = "/worker.js", produces = "text/javascript")
    ResponseEntity<Resource> worker() {
        return ResponseEntity.ok()
                .header("Service-Worker-Allowed", "/round")
                .body(new ClassPathResource(SCRIPTS + "worker.js"));
    }

    @GetMapping("/stops")
    @ResponseBody
    Day stops(Principal driver, CsrfToken csrf) {
        Route own = Route.to("/rounds").with("driver", driver.getName()).with("current", true);
        List<RoundView> rounds = delivery.all(own, RoundSummary.class).stream()
                .sorted(Comparator.comparing(RoundSummary::createdAt))
                .flatMap(round -> delivery.find(Route.to("/rounds/{id}", round.id()), RoundView.class).stream())
                .toList();
        return new Day(driver.getName(), Instant.now(), csrf.getToken(), PhoneStop.allOf(rounds));
    }

    @PostMapping("/reports")
    @ResponseBody
    Answer report(Report sent) throws IOException {
        try {
            var report = new ReportRequest(
                    sent.shipmentId(),
                    sent.trackingCode(),
                    sent.status(),
                    sent.at(),
                    sent.signedBy(),
                    sent.note(),
                    sent.amount() == null || sent.currency() == null ? null : new Money(sent.amount(), sent.currency()),
                    bytesOf(sent.signature()),
                    bytesOf(sent.photo()));
            Route route = Route.to("/rounds/{round}/reports/{id}", sent.roundId(), sent.id());
            return new Answer(delivery.put(route, report, ReportView.class).refusal());
        } catch (Refused refused) {
            if (refused.problem().status() == HttpStatus.TOO_MANY_REQUESTS.value()) {
                throw refused;
            }
            return new Answer(refused.getMessage());
        }
    }

    @ExceptionHandler({ServiceDown.class, Refused.class})
    ResponseEntity<Void> later() {
        return ResponseEntity.status(HttpStatus.SERVICE_UNAVAILABLE).build();
    }

    private static byte @Nullable [] bytesOf(@Nullable MultipartFile picture) throws IOException {
        if (picture != null && picture.getSize() > ReportRequest.LARGEST_PICTURE) {
            throw Refused.because("The " + picture.getName() + " is larger than 1 MiB.");
        }
        return picture == null ? null : picture.getBytes();
    }
}
