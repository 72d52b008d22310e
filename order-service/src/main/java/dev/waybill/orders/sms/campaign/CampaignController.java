package dev.waybill.orders.sms.campaign;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.sms.CampaignFilter;
import dev.waybill.contracts.sms.CampaignProgress;
import dev.waybill.contracts.sms.CampaignStatus;
import dev.waybill.contracts.sms.Preview;
import dev.waybill.orders.sms.TypedText;
import dev.waybill.orders.sms.Wording;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.ChangesNothing;
import dev.waybill.servicekit.paging.PageRequest;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/sms/campaigns")
@Tag(name = "SMS")
class CampaignController {

    /** The filter must be given, even if empty, so that nobody writes to every customer by leaving it out. */
    record CampaignRequest(
            @NotBlank @Size(max = 100) String name,
            @NotBlank @Size(max = Wording.MAX_LENGTH) String text,
            @NotNull @Valid CampaignFilter filter) {}

    /** Takes a name too, so that one body serves for the preview and the start. */
    record PreviewRequest(
            @Nullable String name,
            @NotBlank @Size(max = Wording.MAX_LENGTH) String text,
            @NotNull @Valid CampaignFilter filter) {}

    private final Campaigns campaigns;
    private final Audience audience;
    private final SteerCampaigns steer;

    CampaignController(Campaigns campaigns, Audience audience, SteerCampaigns steer) {
        this.campaigns = campaigns;
        this.audience = audience;
        this.steer = steer;
    }

    @PostMapping("/preview")
    @ChangesNothing
    @Operation(summary = "Show what a campaign would send, and send nothing")
    Preview previewCampaign(@Valid @RequestBody PreviewRequest request) {
        return audience.preview(request.filter(), TypedText.checked(request.text()));
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Start a campaign")
    ResponseEntity<CampaignProgress> startCampaign(@Valid @RequestBody CampaignRequest request, Caller caller) {
        CampaignProgress started =
                steer.start(request.name().strip(), TypedText.checked(request.text()), request.filter(), caller);
        return ResponseEntity.created(URI.create("/api/v1/sms/campaigns/" + started.id()))
                .body(started);
    }

    @GetMapping
    @Allow(Role.VIEWER)
    @Operation(summary = "List campaigns, newest first")
    Page<CampaignProgress> listCampaigns(PageRequest page) {
        return campaigns.list(page);
    }

    @GetMapping("/{id}")
    @Allow(Role.VIEWER)
    @Operation(summary = "Read a campaign and its progress")
    CampaignProgress getCampaign(@PathVariable UUID id) {
        return campaigns.progressOf(campaigns.get(id));
    }

    @PostMapping("/{id}/pause")
    @Operation(summary = "Pause a campaign")
    CampaignProgress pauseCampaign(@PathVariable UUID id, Caller caller) {
        return steer.steer(id, CampaignStatus.PAUSED, "pause", caller);
    }

    @PostMapping("/{id}/resume")
    @Operation(summary = "Go on with a paused campaign")
    CampaignProgress resumeCampaign(@PathVariable UUID id, Caller caller) {
        return steer.steer(id, CampaignStatus.SENDING, "resume", caller);
    }

    @PostMapping("/{id}/cancel")
    @Operation(summary = "Skip all of a campaign that has not been sent")
    CampaignProgress cancelCampaign(@PathVariable UUID id, Caller caller) {
        return steer.steer(id, CampaignStatus.CANCELLED, "cancel", caller);
    }
}
