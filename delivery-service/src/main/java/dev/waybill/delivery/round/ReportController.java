package dev.waybill.delivery.round;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.round.ReportRequest;
import dev.waybill.contracts.round.ReportView;
import dev.waybill.delivery.scanning.ScanParcels;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Rounds")
class ReportController {
    private final Reports reports;
    private final ReportStops stops;

    ReportController(Reports reports, ReportStops stops) {
        this.reports = reports;
        this.stops = stops;
    }

    @PutMapping("/rounds/{roundId}/reports/{id}")
    @Allow(Role.DRIVER)
    @Operation(
            summary = "Report on a stop, with a name, a signature or a photo",
            description =
                    "The sender makes up the id. Sent again, the report gets its first answer and changes nothing.")
    ReportView reportStop(
            @PathVariable UUID roundId,
            @PathVariable UUID id,
            @Valid @RequestBody ReportRequest report,
            Caller caller) {
        ScanParcels.requirePlausible(report.at(), Instant.now(), "");
        List<Picture> pictures = Stream.concat(
                        checked("signature", report.signature()), checked("photo", report.photo()))
                .toList();
        return stops.report(roundId, id, report, pictures, caller);
    }

    @GetMapping("/reports")
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "List what drivers reported from the doors of a round or of an order, oldest first")
    Page<ReportView> listReports(
            @RequestParam(required = false) @Nullable UUID roundId,
            @RequestParam(required = false) @Nullable UUID orderId,
            PageRequest page) {
        if (roundId == null && orderId == null) {
            throw Refusal.invalid("/orderId", "is required, unless roundId is given");
        }
        UUID after = page.after(UUID::fromString).orElse(null);
        return page.page(reports.of(roundId, orderId, after, page.fetchSize()), ReportView::id);
    }

    @GetMapping("/reports/{id}/{picture}")
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "Get a report's `signature` or `photo`")
    @ApiResponse(responseCode = "200", description = "The picture", content = @Content(mediaType = "image/*"))
    ResponseEntity<byte[]> getReportPicture(@PathVariable UUID id, @PathVariable String picture) {
        Picture found = reports.picture(id, picture).orElseThrow(() -> Refusal.notFound("such picture"));
        MediaType type = MediaType.parseMediaType(found.mediaType());
        var file = ContentDisposition.inline().filename(found.kind() + "-" + id + "." + type.getSubtype());
        return ResponseEntity.ok()
                .contentType(type)
                .header(HttpHeaders.CONTENT_DISPOSITION, file.build().toString())
                .header("X-Content-Type-Options", "nosniff")
                .cacheControl(CacheControl.noStore())
                .body(found.content());
    }

    private static Stream<Picture> checked(String kind, byte @Nullable [] content) {
        if (content != null && content.length > ReportRequest.LARGEST_PICTURE) {
            throw Refusal.tooLarge("The " + kind + " is larger than 1 MiB.");
        }
        return content == null ? Stream.empty() : Stream.of(Picture.checked(kind, content));
    }
}
