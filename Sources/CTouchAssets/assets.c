// Made by scripts/list-assets.
#include "TouchAssets.h"

static const unsigned char scenes_welcome[] = {
#embed "../../assets/scenes/welcome.json5"
};
static const unsigned char lessons_101_four_events[] = {
#embed "../../assets/lessons/101-four-events.json5"
};
static const unsigned char lessons_102_touch_and_event[] = {
#embed "../../assets/lessons/102-touch-and-event.json5"
};
static const unsigned char lessons_103_finger_to_app[] = {
#embed "../../assets/lessons/103-finger-to-app.json5"
};
static const unsigned char lessons_201_hit_order[] = {
#embed "../../assets/lessons/201-hit-order.json5"
};
static const unsigned char lessons_202_cannot_be_hit[] = {
#embed "../../assets/lessons/202-cannot-be-hit.json5"
};
static const unsigned char lessons_203_disabled_button[] = {
#embed "../../assets/lessons/203-disabled-button.json5"
};
static const unsigned char lessons_204_raised_tab_button[] = {
#embed "../../assets/lessons/204-raised-tab-button.json5"
};
static const unsigned char lessons_205_hit_areas[] = {
#embed "../../assets/lessons/205-hit-areas.json5"
};
static const unsigned char lessons_206_pass_through[] = {
#embed "../../assets/lessons/206-pass-through.json5"
};
static const unsigned char lessons_207_several_windows[] = {
#embed "../../assets/lessons/207-several-windows.json5"
};
static const unsigned char lessons_208_transforms[] = {
#embed "../../assets/lessons/208-transforms.json5"
};
static const unsigned char lessons_209_mend_the_coupon[] = {
#embed "../../assets/lessons/209-mend-the-coupon.json5"
};
static const unsigned char lessons_301_the_chain[] = {
#embed "../../assets/lessons/301-the-chain.json5"
};
static const unsigned char lessons_302_forgetting_super[] = {
#embed "../../assets/lessons/302-forgetting-super.json5"
};
static const unsigned char lessons_303_overriding_next[] = {
#embed "../../assets/lessons/303-overriding-next.json5"
};
static const unsigned char lessons_304_touch_stays[] = {
#embed "../../assets/lessons/304-touch-stays.json5"
};
static const unsigned char lessons_305_fingers_and_taps[] = {
#embed "../../assets/lessons/305-fingers-and-taps.json5"
};
static const unsigned char lessons_306_first_responder[] = {
#embed "../../assets/lessons/306-first-responder.json5"
};
static const unsigned char lessons_307_shake_remote_press[] = {
#embed "../../assets/lessons/307-shake-remote-press.json5"
};
static const unsigned char lessons_308_mend_the_note[] = {
#embed "../../assets/lessons/308-mend-the-note.json5"
};
static const unsigned char lessons_401_seven_recognizers[] = {
#embed "../../assets/lessons/401-seven-recognizers.json5"
};
static const unsigned char lessons_402_cancels_touches[] = {
#embed "../../assets/lessons/402-cancels-touches.json5"
};
static const unsigned char lessons_403_delays_began[] = {
#embed "../../assets/lessons/403-delays-began.json5"
};
static const unsigned char lessons_404_delays_ended[] = {
#embed "../../assets/lessons/404-delays-ended.json5"
};
static const unsigned char lessons_405_who_wins[] = {
#embed "../../assets/lessons/405-who-wins.json5"
};
static const unsigned char lessons_406_single_and_double[] = {
#embed "../../assets/lessons/406-single-and-double.json5"
};
static const unsigned char lessons_407_simultaneous[] = {
#embed "../../assets/lessons/407-simultaneous.json5"
};
static const unsigned char lessons_408_vetoes[] = {
#embed "../../assets/lessons/408-vetoes.json5"
};
static const unsigned char lessons_409_mend_the_like[] = {
#embed "../../assets/lessons/409-mend-the-like.json5"
};
static const unsigned char lessons_501_tracking[] = {
#embed "../../assets/lessons/501-tracking.json5"
};
static const unsigned char lessons_502_button_and_tap[] = {
#embed "../../assets/lessons/502-button-and-tap.json5"
};
static const unsigned char lessons_503_custom_controls[] = {
#embed "../../assets/lessons/503-custom-controls.json5"
};
static const unsigned char lessons_504_nil_target[] = {
#embed "../../assets/lessons/504-nil-target.json5"
};
static const unsigned char lessons_505_router_event[] = {
#embed "../../assets/lessons/505-router-event.json5"
};
static const unsigned char lessons_506_table_under_a_tap[] = {
#embed "../../assets/lessons/506-table-under-a-tap.json5"
};
static const unsigned char lessons_507_collection_under_a_tap[] = {
#embed "../../assets/lessons/507-collection-under-a-tap.json5"
};
static const unsigned char lessons_508_delayed_content[] = {
#embed "../../assets/lessons/508-delayed-content.json5"
};
static const unsigned char lessons_509_nested_scrolling[] = {
#embed "../../assets/lessons/509-nested-scrolling.json5"
};
static const unsigned char lessons_510_mend_the_search[] = {
#embed "../../assets/lessons/510-mend-the-search.json5"
};
static const unsigned char lessons_601_model_and_presentation[] = {
#embed "../../assets/lessons/601-model-and-presentation.json5"
};
static const unsigned char lessons_602_swallowed[] = {
#embed "../../assets/lessons/602-swallowed.json5"
};
static const unsigned char lessons_603_allow_user_interaction[] = {
#embed "../../assets/lessons/603-allow-user-interaction.json5"
};
static const unsigned char lessons_604_presentation_override[] = {
#embed "../../assets/lessons/604-presentation-override.json5"
};
static const unsigned char lessons_605_property_animator[] = {
#embed "../../assets/lessons/605-property-animator.json5"
};
static const unsigned char lessons_606_constraint_sheet[] = {
#embed "../../assets/lessons/606-constraint-sheet.json5"
};
static const unsigned char lessons_607_fading_toast[] = {
#embed "../../assets/lessons/607-fading-toast.json5"
};
static const unsigned char lessons_608_overshooting_spring[] = {
#embed "../../assets/lessons/608-overshooting-spring.json5"
};
static const unsigned char lessons_609_interruptible_drawer[] = {
#embed "../../assets/lessons/609-interruptible-drawer.json5"
};
static const unsigned char lessons_610_mend_the_gift[] = {
#embed "../../assets/lessons/610-mend-the-gift.json5"
};
static const unsigned char lessons_701_through_a_navigation_controller[] = {
#embed "../../assets/lessons/701-through-a-navigation-controller.json5"
};
static const unsigned char lessons_702_raised_on_a_real_bar[] = {
#embed "../../assets/lessons/702-raised-on-a-real-bar.json5"
};
static const unsigned char lessons_703_back_swipe_and_pager[] = {
#embed "../../assets/lessons/703-back-swipe-and-pager.json5"
};
static const unsigned char lessons_704_own_back_button[] = {
#embed "../../assets/lessons/704-own-back-button.json5"
};
static const unsigned char lessons_705_sheet_and_list[] = {
#embed "../../assets/lessons/705-sheet-and-list.json5"
};
static const unsigned char lessons_706_slow_at_the_edge[] = {
#embed "../../assets/lessons/706-slow-at-the-edge.json5"
};
static const unsigned char lessons_707_mend_the_album[] = {
#embed "../../assets/lessons/707-mend-the-album.json5"
};
static const unsigned char scenes_controls[] = {
#embed "../../assets/scenes/controls.json5"
};
static const unsigned char scenes_gestures[] = {
#embed "../../assets/scenes/gestures.json5"
};
static const unsigned char scenes_inbox[] = {
#embed "../../assets/scenes/inbox.json5"
};
static const unsigned char scenes_moving_button[] = {
#embed "../../assets/scenes/moving-button.json5"
};

static const TouchAsset assets[] = {
    {"scenes/welcome.json5", scenes_welcome, sizeof scenes_welcome},
    {"lessons/101-four-events.json5", lessons_101_four_events, sizeof lessons_101_four_events},
    {"lessons/102-touch-and-event.json5", lessons_102_touch_and_event, sizeof lessons_102_touch_and_event},
    {"lessons/103-finger-to-app.json5", lessons_103_finger_to_app, sizeof lessons_103_finger_to_app},
    {"lessons/201-hit-order.json5", lessons_201_hit_order, sizeof lessons_201_hit_order},
    {"lessons/202-cannot-be-hit.json5", lessons_202_cannot_be_hit, sizeof lessons_202_cannot_be_hit},
    {"lessons/203-disabled-button.json5", lessons_203_disabled_button, sizeof lessons_203_disabled_button},
    {"lessons/204-raised-tab-button.json5", lessons_204_raised_tab_button, sizeof lessons_204_raised_tab_button},
    {"lessons/205-hit-areas.json5", lessons_205_hit_areas, sizeof lessons_205_hit_areas},
    {"lessons/206-pass-through.json5", lessons_206_pass_through, sizeof lessons_206_pass_through},
    {"lessons/207-several-windows.json5", lessons_207_several_windows, sizeof lessons_207_several_windows},
    {"lessons/208-transforms.json5", lessons_208_transforms, sizeof lessons_208_transforms},
    {"lessons/209-mend-the-coupon.json5", lessons_209_mend_the_coupon, sizeof lessons_209_mend_the_coupon},
    {"lessons/301-the-chain.json5", lessons_301_the_chain, sizeof lessons_301_the_chain},
    {"lessons/302-forgetting-super.json5", lessons_302_forgetting_super, sizeof lessons_302_forgetting_super},
    {"lessons/303-overriding-next.json5", lessons_303_overriding_next, sizeof lessons_303_overriding_next},
    {"lessons/304-touch-stays.json5", lessons_304_touch_stays, sizeof lessons_304_touch_stays},
    {"lessons/305-fingers-and-taps.json5", lessons_305_fingers_and_taps, sizeof lessons_305_fingers_and_taps},
    {"lessons/306-first-responder.json5", lessons_306_first_responder, sizeof lessons_306_first_responder},
    {"lessons/307-shake-remote-press.json5", lessons_307_shake_remote_press, sizeof lessons_307_shake_remote_press},
    {"lessons/308-mend-the-note.json5", lessons_308_mend_the_note, sizeof lessons_308_mend_the_note},
    {"lessons/401-seven-recognizers.json5", lessons_401_seven_recognizers, sizeof lessons_401_seven_recognizers},
    {"lessons/402-cancels-touches.json5", lessons_402_cancels_touches, sizeof lessons_402_cancels_touches},
    {"lessons/403-delays-began.json5", lessons_403_delays_began, sizeof lessons_403_delays_began},
    {"lessons/404-delays-ended.json5", lessons_404_delays_ended, sizeof lessons_404_delays_ended},
    {"lessons/405-who-wins.json5", lessons_405_who_wins, sizeof lessons_405_who_wins},
    {"lessons/406-single-and-double.json5", lessons_406_single_and_double, sizeof lessons_406_single_and_double},
    {"lessons/407-simultaneous.json5", lessons_407_simultaneous, sizeof lessons_407_simultaneous},
    {"lessons/408-vetoes.json5", lessons_408_vetoes, sizeof lessons_408_vetoes},
    {"lessons/409-mend-the-like.json5", lessons_409_mend_the_like, sizeof lessons_409_mend_the_like},
    {"lessons/501-tracking.json5", lessons_501_tracking, sizeof lessons_501_tracking},
    {"lessons/502-button-and-tap.json5", lessons_502_button_and_tap, sizeof lessons_502_button_and_tap},
    {"lessons/503-custom-controls.json5", lessons_503_custom_controls, sizeof lessons_503_custom_controls},
    {"lessons/504-nil-target.json5", lessons_504_nil_target, sizeof lessons_504_nil_target},
    {"lessons/505-router-event.json5", lessons_505_router_event, sizeof lessons_505_router_event},
    {"lessons/506-table-under-a-tap.json5", lessons_506_table_under_a_tap, sizeof lessons_506_table_under_a_tap},
    {"lessons/507-collection-under-a-tap.json5", lessons_507_collection_under_a_tap, sizeof lessons_507_collection_under_a_tap},
    {"lessons/508-delayed-content.json5", lessons_508_delayed_content, sizeof lessons_508_delayed_content},
    {"lessons/509-nested-scrolling.json5", lessons_509_nested_scrolling, sizeof lessons_509_nested_scrolling},
    {"lessons/510-mend-the-search.json5", lessons_510_mend_the_search, sizeof lessons_510_mend_the_search},
    {"lessons/601-model-and-presentation.json5", lessons_601_model_and_presentation, sizeof lessons_601_model_and_presentation},
    {"lessons/602-swallowed.json5", lessons_602_swallowed, sizeof lessons_602_swallowed},
    {"lessons/603-allow-user-interaction.json5", lessons_603_allow_user_interaction, sizeof lessons_603_allow_user_interaction},
    {"lessons/604-presentation-override.json5", lessons_604_presentation_override, sizeof lessons_604_presentation_override},
    {"lessons/605-property-animator.json5", lessons_605_property_animator, sizeof lessons_605_property_animator},
    {"lessons/606-constraint-sheet.json5", lessons_606_constraint_sheet, sizeof lessons_606_constraint_sheet},
    {"lessons/607-fading-toast.json5", lessons_607_fading_toast, sizeof lessons_607_fading_toast},
    {"lessons/608-overshooting-spring.json5", lessons_608_overshooting_spring, sizeof lessons_608_overshooting_spring},
    {"lessons/609-interruptible-drawer.json5", lessons_609_interruptible_drawer, sizeof lessons_609_interruptible_drawer},
    {"lessons/610-mend-the-gift.json5", lessons_610_mend_the_gift, sizeof lessons_610_mend_the_gift},
    {"lessons/701-through-a-navigation-controller.json5", lessons_701_through_a_navigation_controller, sizeof lessons_701_through_a_navigation_controller},
    {"lessons/702-raised-on-a-real-bar.json5", lessons_702_raised_on_a_real_bar, sizeof lessons_702_raised_on_a_real_bar},
    {"lessons/703-back-swipe-and-pager.json5", lessons_703_back_swipe_and_pager, sizeof lessons_703_back_swipe_and_pager},
    {"lessons/704-own-back-button.json5", lessons_704_own_back_button, sizeof lessons_704_own_back_button},
    {"lessons/705-sheet-and-list.json5", lessons_705_sheet_and_list, sizeof lessons_705_sheet_and_list},
    {"lessons/706-slow-at-the-edge.json5", lessons_706_slow_at_the_edge, sizeof lessons_706_slow_at_the_edge},
    {"lessons/707-mend-the-album.json5", lessons_707_mend_the_album, sizeof lessons_707_mend_the_album},
    {"scenes/controls.json5", scenes_controls, sizeof scenes_controls},
    {"scenes/gestures.json5", scenes_gestures, sizeof scenes_gestures},
    {"scenes/inbox.json5", scenes_inbox, sizeof scenes_inbox},
    {"scenes/moving-button.json5", scenes_moving_button, sizeof scenes_moving_button},
};

int touch_asset_count(void) { return sizeof assets / sizeof *assets; }
TouchAsset touch_asset(int index) { return assets[index]; }
